package dev.turnpost.api;

import dev.turnpost.api.json.GameRecord;
import dev.turnpost.api.json.PlayerRecord;
import dev.turnpost.match.Cause;
import dev.turnpost.match.Refusal;
import dev.turnpost.play.Ratings;
import dev.turnpost.players.Player;
import dev.turnpost.readmodels.SeatResult;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path(TurnpostApi.ROOT)
@Tag(name = "Records")
@Produces(MediaType.APPLICATION_JSON)
public class RecordRoutes {
    private final Ratings ratings;

    RecordRoutes(Ratings ratings) {
        this.ratings = ratings;
    }

    @GET
    @Path("players/{name}")
    @Operation(
            operationId = "getPlayer",
            summary = "Read a player's record",
            description = "Their rating and results in each game.")
    @APIResponse(responseCode = "200", description = "The record.")
    @APIResponse(responseCode = "404", description = "`not-found`: there is no such player.")
    public PlayerRecord player(@RestPath @Parameter(description = "In any letter case.") String name) {
        Player player = Player.named(name)
                .orElseThrow(
                        () -> new Refusal(Cause.NOT_FOUND, "There is no player named " + Words.quoted(name) + "."));
        return new PlayerRecord(
                player.name,
                player.createdAt,
                Lists.map(
                        SeatResult.summarise(player.playerId()),
                        summary -> GameRecord.of(summary, ratings.of(player.playerId(), summary.game()))));
    }
}
