package dev.turnpost.api.matches;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.ClientAddresses;
import dev.turnpost.api.http.JsonText;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.api.parts.PartsReader;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.pictures.Png;
import dev.turnpost.play.MatchReader;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Malformed;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
    private final MatchReader matchReader;
    private final MatchPresenter presenter;
    private final HttpHeaders headers;
    private final JsonText json;
    private final PartsReader parts;
    private final RateLimits limits;
    private final ClientAddresses addresses;

    WatchRoutes(
            Caller caller,
            MatchReader matchReader,
            MatchPresenter presenter,
            HttpHeaders headers,
            JsonText json,
            PartsReader parts,
            RateLimits limits,
            ClientAddresses addresses) {
        this.parts = parts;
        this.limits = limits;
        this.addresses = addresses;
        this.json = json;
        this.caller = caller;
        this.matchReader = matchReader;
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
            @RestQuery("at") @Nullable Integer at,
            @RestQuery("step") @Nullable Integer step,
            @RestQuery("as") @Nullable Integer as,
            @RestQuery
                    @Parameter(description = "The invite code of a private match, which shows it while it is open.")
                    @Nullable
                    String invite,
            @RestQuery List<String> include,
            @RestQuery("after")
                    @Parameter(
                            description =
                                    "With `include=log`: only the entries after this version. By default they begin with the caller's last move.")
                    @Nullable
                    Integer after,
            @BeanParam PictureParameters framing) {
        Inclusion wanted = Inclusion.of(include, framing);
        if (step != null && !wanted.only(part -> part != Parts.Part.BOARD).isEmpty()) {
            throw new Malformed("include", "A step is not a whole version, so only its board can be included.");
        }
        Optional<SeenMatch> room = Optional.ofNullable(invite)
                .filter(code -> at == null && step == null)
                .flatMap(code -> matchReader.room(new MatchId(id), caller.playerIfAny(), code));
        SeenMatch match = room.orElseGet(() -> see(id, at, step, as));
        // An invite code shows the room, and not its log.
        boolean isOutsider = room.isPresent()
                && caller.playerIfAny().filter(match.members()::contains).isEmpty();
        Parts included = parts.read(
                match, wanted.only(part -> !isOutsider || part != Parts.Part.LOG), Optional.ofNullable(after));
        return tagged(json.of(presenter.match(match, included)))
                .type("application/json;charset=UTF-8")
                .build();
    }

    @GET
    @Path("{id}/board.txt")
    @Produces(BoardRenderer.TEXT)
    @Operation(
            operationId = "getBoardText",
            summary = "Show the board as text",
            description = "For a terminal: the seats, the position and the prompt.")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "304", description = UNCHANGED)
    public Response text(
            @RestPath String id,
            @RestQuery("at") @Nullable Integer at,
            @RestQuery("step") @Nullable Integer step,
            @RestQuery("as") @Nullable Integer as) {
        return tagged(presenter.boards(see(id, at, step, as)).text()).build();
    }

    @GET
    @Path("{id}/board.svg")
    @Produces(BoardRenderer.SVG)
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
            @BeanParam PictureParameters framing,
            @RestQuery("at") @Nullable Integer at,
            @RestQuery("step") @Nullable Integer step,
            @RestQuery("as") @Nullable Integer as) {
        return tagged(framing.draw(presenter.boards(see(id, at, step, as))))
                .header("Content-Security-Policy", "default-src 'none'")
                .build();
    }

    @GET
    @Path("{id}/board.png")
    @Produces(Png.MEDIA_TYPE)
    @Operation(
            operationId = "getBoardPng",
            summary = "Show the board as a PNG",
            description =
                    "The picture that letters carry, at twice its size. Here `layout` is `narrow` and `caption` false by default.")
    @APIResponse(
            responseCode = "200",
            description = "The board.",
            content = @Content(schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponse(responseCode = "304", description = UNCHANGED)
    public Response png(
            @RestPath String id,
            @BeanParam PictureParameters framing,
            @RestQuery("at") @Nullable Integer at,
            @RestQuery("step") @Nullable Integer step,
            @RestQuery("as") @Nullable Integer as,
            @Context HttpServerRequest request) {
        String svg = framing.drawAsInLetters(presenter.boards(see(id, at, step, as)));
        return tagged(svg, () -> {
                    limits.take(RateLimits.Limit.PICTURES, addresses.of(request));
                    return Png.of(svg);
                })
                .build();
    }

    private SeenMatch see(String id, @Nullable Integer at, @Nullable Integer step, @Nullable Integer as) {
        SeenMatch match = matchReader.match(
                new MatchId(id),
                caller.viewer(),
                Optional.ofNullable(at),
                Optional.ofNullable(as).map(Seat::new));
        return step == null ? match : matchReader.partway(match, step);
    }

    /** The tag is a hash of the answer itself, so it differs between viewers exactly when what they see does. */
    private Response.ResponseBuilder tagged(String body) {
        return tagged(body, () -> body.getBytes(UTF_8));
    }

    private Response.ResponseBuilder tagged(String body, Supplier<byte[]> bytes) {
        String tag = "\"" + Sha256.hex(body).substring(0, 32) + "\"";
        // Matching by containment also takes lists, and the weak form that a compressing proxy makes of a tag.
        String known = requireNonNullElse(headers.getHeaderString(HttpHeaders.IF_NONE_MATCH), "");
        Response.ResponseBuilder response =
                known.contains(tag) || known.equals("*") ? Response.notModified() : Response.ok(bytes.get());
        return response.header(HttpHeaders.ETAG, tag)
                .header(HttpHeaders.VARY, HttpHeaders.AUTHORIZATION)
                .header(HttpHeaders.CACHE_CONTROL, "private, no-cache");
    }
}
