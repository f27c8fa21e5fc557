package dev.turnpost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Framing;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.json.MatchState;
import dev.turnpost.match.Boards;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.play.Archive;
import dev.turnpost.rules.Sha256;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Watch")
public class WatchRoutes {
    private static final String UNCHANGED = "It is what `If-None-Match` names.";

    private final Caller caller;
    private final Archive archive;
    private final Presenter presenter;
    private final HttpHeaders headers;

    WatchRoutes(Caller caller, Archive archive, Presenter presenter, HttpHeaders headers) {
        this.caller = caller;
        this.archive = archive;
        this.presenter = presenter;
        this.headers = headers;
    }

    @GET
    @Path("{id}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "getMatch",
            summary = "Read a match",
            description = "As the caller may see it now, or could have seen it at a version. Its `ETag` is per viewer.")
    @APIResponse(
            responseCode = "200",
            description = "The match.",
            content = @Content(schema = @Schema(implementation = MatchState.class)))
    @APIResponse(responseCode = "304", description = UNCHANGED)
    public Response match(
            @RestPath String id,
            @RestQuery @Nullable String at,
            @RestQuery @Nullable String as,
            @RestQuery
                    @Parameter(description = "The invite code of a private match, which shows it while it is open.")
                    @Nullable
                    String invite) {
        SeenMatch match = Optional.ofNullable(invite)
                .filter(code -> at == null)
                .flatMap(code -> archive.room(new MatchId(id), caller.playerIfAny(), code))
                .orElseGet(() -> see(id, at, as));
        return tagged(presenter.json(presenter.match(match)))
                .type("application/json;charset=UTF-8")
                .build();
    }

    @GET
    @Path("{id}/board.txt")
    @Produces(Boards.TEXT)
    @Operation(
            operationId = "getBoardText",
            summary = "Show the board as text",
            description = "For a terminal: the seats, the position and the prompt.")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "304", description = UNCHANGED)
    public Response text(@RestPath String id, @RestQuery @Nullable String at, @RestQuery @Nullable String as) {
        return tagged(presenter.boards(see(id, at, as)).text()).build();
    }

    @GET
    @Path("{id}/board.svg")
    @Produces(Boards.SVG)
    @Operation(
            operationId = "getBoardPicture",
            summary = "Show the board as a picture",
            description = "Its parts carry the ids that the `clicks` of legal commands name.")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "304", description = UNCHANGED)
    public Response picture(
            @RestPath String id,
            @BeanParam Framing framing,
            @RestQuery @Nullable String at,
            @RestQuery @Nullable String as) {
        return tagged(framing.draw(presenter.boards(see(id, at, as))))
                .header("Content-Security-Policy", "default-src 'none'")
                .build();
    }

    private SeenMatch see(String id, @Nullable String at, @Nullable String as) {
        return archive.match(
                new MatchId(id), caller.playerIfAny(), Parameters.version("at", at, 1), Parameters.seat("as", as));
    }

    /** The tag is a hash of the answer itself, so it differs between viewers exactly when what they see does. */
    private Response.ResponseBuilder tagged(String body) {
        String tag = "\"" + Sha256.hex(body).substring(0, 32) + "\"";
        // Matching by containment also takes lists, and the weak form that a compressing proxy makes of a tag.
        String known = requireNonNullElse(headers.getHeaderString(HttpHeaders.IF_NONE_MATCH), "");
        Response.ResponseBuilder response =
                known.contains(tag) || known.equals("*") ? Response.notModified() : Response.ok(body.getBytes(UTF_8));
        return response.header(HttpHeaders.ETAG, tag)
                .header(HttpHeaders.VARY, HttpHeaders.AUTHORIZATION)
                .header(HttpHeaders.CACHE_CONTROL, "private, no-cache");
    }
}
