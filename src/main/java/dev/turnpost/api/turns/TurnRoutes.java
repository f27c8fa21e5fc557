package dev.turnpost.api.turns;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Body;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.ConfirmsToken;
import dev.turnpost.api.http.JsonText;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.http.Problems;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.LegalCommands;
import dev.turnpost.api.parts.LogEntry;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.api.parts.PartsReader;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.play.MatchReader;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.codec.Notation;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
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
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Play")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class TurnRoutes {
    private final Caller caller;
    private final Turns turns;
    private final MatchReader matchReader;
    private final Catalogue catalogue;
    private final MatchPresenter presenter;
    private final JsonText json;
    private final MatchTitles titles;
    private final PartsReader parts;
    private final ExecutorService workers;
    private final Problems problems;

    TurnRoutes(
            Caller caller,
            Turns turns,
            MatchReader matchReader,
            Catalogue catalogue,
            MatchPresenter presenter,
            JsonText json,
            MatchTitles titles,
            PartsReader parts,
            ExecutorService workers,
            Problems problems) {
        this.problems = problems;
        this.parts = parts;
        this.workers = workers;
        this.titles = titles;
        this.json = json;
        this.caller = caller;
        this.turns = turns;
        this.matchReader = matchReader;
        this.catalogue = catalogue;
        this.presenter = presenter;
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
        CompletableFuture<Turns.Answer> stored =
                turns.submit(submission, Parameters.idempotency(key, body.text()), caller.presumption());
        // This route alone takes no worker: changing threads costs more than deciding a turn. The answers of a batch
        // are written one after another.
        return stored.thenCompose(answer -> {
            // Code that is not the server's own may be slow, and must not hold up the other answers.
            boolean isQuick =
                    wanted.isEmpty() && !(catalogue.get(answer.match().game().id()) instanceof ForeignGame);
            return titles.ofAsync(answer.match())
                    .thenApplyAsync(
                            naming -> {
                                Parts included = isQuick
                                        ? Parts.NONE
                                        : parts.read(
                                                answer.match(),
                                                wanted,
                                                Optional.ofNullable(after).or(submission::seen));
                                return json.bytes(answer(submission, answer, naming, Optional.empty(), included));
                            },
                            isQuick ? Runnable::run : workers);
        });
    }

    @ServerExceptionMapper
    public Uni<Response> refuse(Throwable failure, RoutingContext context) {
        return problems.answerConfirming(caller.presumption(), failure, context);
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
        Turns.Answer answer = turns.preview(submission);
        return answer(
                submission,
                answer,
                titles.of(answer.match()),
                answer.match().sight().flatMap(Sight::outlook),
                Parts.NONE);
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
        return presenter
                .boards(turns.preview(submission(id, null, body)).match())
                .text();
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
        return framing.draw(presenter.boards(
                        turns.preview(submission(id, null, body)).match()))
                .getBytes(UTF_8);
    }

    private Turns.Submission submission(String id, @Nullable Integer seen, Body body) {
        List<SentCommand> commands = SentTurns.atLeastOne(body);
        return new Turns.Submission(new MatchId(id), caller.player(), commands, Optional.ofNullable(seen));
    }

    private TurnAnswer answer(
            Turns.Submission submission,
            Turns.Answer answer,
            MatchTitles.Naming naming,
            Optional<Sight.Outlook> outlook,
            Parts included) {
        Wording wording = answer.match().wording(naming.names());
        Game<?, ?, ?> game = catalogue.get(answer.match().game().id());
        List<SentCommand> sent = submission.commands();
        List<String> unplayed = Lists.map(
                sent.subList(Math.min(answer.commandsUsed(), sent.size()), sent.size()),
                command -> text(command, game));
        return new TurnAnswer(
                MatchPresenter.match(answer.match(), naming),
                Lists.map(answer.entries(), entry -> LogEntry.of(wording.of(entry))),
                unplayed,
                answer.uncertain(),
                outlook.map(it -> Forecast.of(game, it, wording)).orElse(null),
                answer.undecided().map(Notation::print).orElse(null),
                included);
    }

    /** In notation if it can be read, and otherwise as it came. */
    private String text(SentCommand sent, Game<?, ?, ?> game) {
        try {
            return Notation.print(sent.read(game));
        } catch (Refusal unreadable) {
            return sent instanceof SentCommand.AsText text
                    ? text.phrase().text()
                    : json.of(((SentCommand.AsJson) sent).json());
        }
    }
}
