package dev.turnpost.api.turns;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Body;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.ConfirmsToken;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.LegalCommands;
import dev.turnpost.api.parts.PartsReader;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.MatchReader;
import dev.turnpost.play.Turns;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Play")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class TurnRoutes {
    private final Caller caller;
    private final Turns turns;
    private final MatchReader matchReader;
    private final MatchPresenter matches;
    private final TurnPresenter presenter;
    private final MatchTitles titles;
    private final PartsReader parts;

    TurnRoutes(
            Caller caller,
            Turns turns,
            MatchReader matchReader,
            MatchPresenter matches,
            TurnPresenter presenter,
            MatchTitles titles,
            PartsReader parts) {
        this.caller = caller;
        this.turns = turns;
        this.matchReader = matchReader;
        this.matches = matches;
        this.presenter = presenter;
        this.titles = titles;
        this.parts = parts;
    }

    @GET
    @Path("{id}/legal")
    @Operation(
            operationId = "listLegalCommands",
            summary = "List what you may submit now",
            description = "The list is whole, not paged.")
    @APIResponse(responseCode = "200", description = "The prompt and the commands.")
    public LegalCommands legal(@RestPath String id) {
        SeenMatch match = matchReader.match(new MatchId(id), caller.viewer(), Optional.empty());
        return LegalCommands.of(match, titles.wording(match));
    }

    @POST
    @Path("{id}/commands")
    @ConfirmsToken
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "submitTurn",
            summary = "Submit a turn",
            description =
                    "If one command is refused, none is stored. Commands after one that rolls, draws or reveals are not looked at, and come back in `unplayed`.")
    @RequestBody(ref = TurnpostApi.TURN)
    @APIResponse(
            responseCode = "200",
            description = "The entries are on disk.",
            content = @Content(schema = @Schema(implementation = TurnAnswer.class)))
    @APIResponse(responseCode = "403", description = "`not-seated`")
    @APIResponse(responseCode = "409", description = "`not-your-turn`, `stale` or `match-not-running`")
    @APIResponse(
            responseCode = "422",
            description =
                    "`illegal-command`, with the broken rule and the command's `index`; or `idempotency-key-reused`")
    public CompletionStage<byte[]> submit(
            @RestPath String id,
            @RestQuery("seen") @Nullable Integer seen,
            @RestHeader(Parameters.IDEMPOTENCY_KEY) @Nullable String key,
            @RestQuery List<String> include,
            @RestQuery("after")
                    @Parameter(
                            description =
                                    "With `include=log`: only the entries after this version. The default is `seen`.")
                    @Nullable
                    Integer after,
            @BeanParam PictureParameters framing,
            Body body) {
        Turns.Submission submission = submission(id, seen, body);
        Inclusion wanted = Inclusion.of(include, framing);
        Optional<Integer> from = Optional.ofNullable(after).or(submission::seen);
        return turns.submit(submission, Parameters.idempotency(key, body.text()), caller.presumption())
                .thenCompose(answer -> presenter.stored(
                        submission,
                        answer,
                        wanted.isEmpty()
                                ? Optional.empty()
                                : Optional.of(() -> parts.read(answer.match(), wanted, from))));
    }

    @POST
    @Path("{id}/preview")
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "previewTurn",
            summary = "See what a turn would do",
            description =
                    "Nothing is stored. It stops before the first step that rolls, draws or reveals, and then says `uncertain`.")
    @RequestBody(ref = TurnpostApi.TURN)
    @APIResponse(responseCode = "200", description = "The match and the entries as they would be.")
    @APIResponse(responseCode = "403", description = "`not-seated`")
    @APIResponse(responseCode = "409", description = "`not-your-turn`, `stale` or `match-not-running`")
    @APIResponse(
            responseCode = "422",
            description = "`illegal-command`, with the broken rule and the command's `index`")
    public TurnAnswer preview(@RestPath String id, @RestQuery("seen") @Nullable Integer seen, Body body) {
        Turns.Submission submission = submission(id, seen, body);
        return presenter.previewed(submission, turns.preview(submission));
    }

    @POST
    @Path("{id}/preview/board.txt")
    @Produces(BoardRenderer.TEXT)
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "previewBoardText",
            summary = "Show a preview as text",
            description = "The board as `preview` would leave it. Refusals are the same as there.")
    @RequestBody(ref = TurnpostApi.TURN)
    @APIResponse(responseCode = "200", description = "The board.")
    public String previewText(@RestPath String id, Body body) {
        return matches.boards(turns.preview(submission(id, null, body)).match()).text();
    }

    @POST
    @Path("{id}/preview/board.svg")
    @Produces(BoardRenderer.SVG)
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "previewBoardPicture",
            summary = "Show a preview as a picture",
            description = "The board as `preview` would leave it. Refusals are the same as there.")
    @RequestBody(ref = TurnpostApi.TURN)
    @APIResponse(responseCode = "200", description = "The board.")
    public byte[] previewPicture(@RestPath String id, @BeanParam PictureParameters framing, Body body) {
        return framing.draw(
                        matches.boards(turns.preview(submission(id, null, body)).match()))
                .getBytes(UTF_8);
    }

    private Turns.Submission submission(String id, @Nullable Integer seen, Body body) {
        return SentTurns.submission(id, caller, Optional.ofNullable(seen), body);
    }
}
