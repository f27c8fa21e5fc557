package dev.turnpost.api.turns;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Body;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.LegalCommand;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.match.MatchId;
import dev.turnpost.plans.WhatIfs;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Play")
@SecurityRequirement(name = Caller.TOKEN)
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class WhatIfRoutes {
    private final Caller caller;
    private final WhatIfs whatIfs;
    private final MatchPresenter presenter;

    WhatIfRoutes(Caller caller, WhatIfs whatIfs, MatchPresenter presenter) {
        this.caller = caller;
        this.whatIfs = whatIfs;
        this.presenter = presenter;
    }

    @POST
    @Path("{id}/what-if")
    @Operation(
            operationId = "tryMoves",
            summary = "Try out everybody's moves",
            description =
                    "Each command is played for the seat that is then to move, and nothing is stored. The body may be empty.")
    @RequestBody(ref = TurnpostApi.TURN)
    @APIResponse(responseCode = "200", description = "The position, and what could be played in it.")
    @APIResponse(responseCode = "403", description = "`not-seated`")
    @APIResponse(responseCode = "409", description = "`stale` or `match-not-running`")
    @APIResponse(
            responseCode = "422",
            description = "`illegal-command`, with the command's `index`; or without one, if the game has secrets")
    public WhatIf suppose(
            @RestPath String id,
            @RestQuery("seen") @Nullable Integer seen,
            @BeanParam PictureParameters framing,
            Body body) {
        WhatIfs.Supposed supposed =
                whatIfs.after(new MatchId(id), caller.player(), SentTurns.anyNumber(body), Optional.ofNullable(seen));
        List<Sight.Choice> choices = supposed.mover()
                .flatMap(seat -> supposed.match().sight())
                .map(Sight::choices)
                .orElse(List.of());
        return new WhatIf(
                supposed.version(),
                supposed.mover().map(Seat::number).orElse(null),
                Lists.map(choices, LegalCommand::of),
                framing.draw(presenter.boards(supposed.match())));
    }
}
