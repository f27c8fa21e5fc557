package dev.turnpost.api.matches;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.ConfirmsToken;
import dev.turnpost.api.http.JsonText;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Status;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.play.Holder;
import dev.turnpost.play.Rooms;
import dev.turnpost.players.PlayerDirectory;
import dev.turnpost.rules.codec.Storable;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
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
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Lobby")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class LobbyRoutes {
    private final Caller caller;
    private final Rooms rooms;
    private final MatchRequests requests;
    private final PlayerDirectory directory;
    private final MatchPresenter presenter;
    private final JsonText json;

    LobbyRoutes(
            Caller caller,
            Rooms rooms,
            MatchRequests requests,
            PlayerDirectory directory,
            MatchPresenter presenter,
            JsonText json) {
        this.json = json;
        this.caller = caller;
        this.rooms = rooms;
        this.requests = requests;
        this.directory = directory;
        this.presenter = presenter;
    }

    @GET
    @Operation(
            operationId = "listMatches",
            summary = "List matches",
            description = "The public matches and the caller's own, newest first.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    public MatchPage list(
            @RestQuery @Parameter(description = "Only matches of this game.") @Nullable String game,
            @RestQuery("status") @Parameter(description = "Only matches with this status.") @Nullable Status status,
            @RestQuery @Parameter(description = "Only matches in which this player has a seat.") @Nullable
                    String player,
            @RestQuery @Parameter(description = "Only matches that this player created or imported.") @Nullable
                    String host,
            @RestQuery("joinable")
                    @Parameter(description = "Only other people's rooms with a seat that the caller could take.")
                    @Nullable
                    Boolean joinable,
            @BeanParam Paging paging) {
        Lobby.Filter filter = new Lobby.Filter(
                Optional.ofNullable(game).map(id -> requests.game(id).about().id()),
                Optional.ofNullable(status),
                Optional.ofNullable(player).flatMap(directory::named),
                Optional.ofNullable(host).flatMap(directory::named),
                requireNonNullElse(joinable, false));
        boolean nobody = (player != null && filter.player().isEmpty())
                || (host != null && filter.host().isEmpty());
        List<Lobby.Listing> rows = nobody
                ? List.of()
                : Lobby.search(caller.playerIfAny(), filter, paging.timeCursor(), paging.rowsToFetch());
        return presenter.summaries(paging, rows, caller.playerIfAny());
    }

    @POST
    @ConfirmsToken
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "createMatch",
            summary = "Create a match",
            description = "It starts as soon as every seat is taken, unless `autoStart` is false.")
    @APIResponse(
            responseCode = "201",
            description = "The match.",
            content = @Content(schema = @Schema(implementation = MatchState.class)),
            headers = @Header(name = "Location", description = "Its path.", schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "400", description = "`malformed` or `invalid-options`: the detail names the field.")
    @APIResponse(responseCode = "422", description = "`idempotency-key-reused`")
    @APIResponse(
            responseCode = "429",
            description =
                    "`rate-limited`: the caller has too many unfinished matches, or has invited somebody too often.")
    public RestResponse<MatchState> create(
            @RestHeader(Parameters.IDEMPOTENCY_KEY) @Nullable String key, NewMatch body) {
        List<Holder> holders = MatchRequests.holders(body.seats(), caller.player());
        Seating.Request request = requests.read(body, holders, caller.player());
        String title = Storable.oneLine("title", body.title())
                .orElse(request.game().about().title());
        return presenter.created(rooms.create(
                request,
                Holder.addresses(holders),
                title,
                Parameters.idempotency(key, json.of(body)),
                caller.presumption()));
    }

    @POST
    @Path("{id}/join")
    @ConfirmsToken
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "joinMatch",
            summary = "Take a seat",
            description =
                    "The one that is held for the caller, even a bot's in a running match, or else the first open one.")
    @APIResponse(responseCode = "200", description = "The match.")
    @APIResponse(responseCode = "409", description = "`match-full`, `already-seated` or `match-not-open`")
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many unfinished matches.")
    public MatchState join(@RestPath String id, @RequestBody(required = false) Joining body) {
        return presenter.match(rooms.join(
                new MatchId(id),
                caller.player(),
                Optional.ofNullable(body.invite()).map(String::strip),
                caller.presumption()));
    }

    @POST
    @Path("{id}/leave")
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "leaveMatch",
            summary = "Leave before the start",
            description = "A player frees their seat, an invitee declines theirs, and the host calls the match off.")
    @APIResponse(responseCode = "200", description = "The match.")
    @APIResponse(responseCode = "403", description = "`not-seated`")
    @APIResponse(responseCode = "409", description = "`match-not-open`")
    public MatchState leave(@RestPath String id) {
        return presenter.match(rooms.leave(new MatchId(id), caller.player()));
    }

    @POST
    @Path("{id}/start")
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "startMatch",
            summary = "Start with those who are seated",
            description = "For the host. Empty seats are dropped, and the seats after them move up.")
    @APIResponse(responseCode = "200", description = "The match.")
    @APIResponse(responseCode = "400", description = "`invalid-options`: the options do not fit this many seats.")
    @APIResponse(responseCode = "403", description = "`not-host`")
    @APIResponse(responseCode = "409", description = "`too-few-players` or `match-not-open`")
    public MatchState start(@RestPath String id) {
        return presenter.match(rooms.start(new MatchId(id), caller.player()));
    }

    @POST
    @Path("{id}/resign")
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "resignMatch",
            summary = "Give up your seat",
            description = "That ends a solo match or a duel. Otherwise a bot plays on, until no person is left.")
    @APIResponse(responseCode = "200", description = "The match.")
    @APIResponse(responseCode = "403", description = "`not-seated`")
    @APIResponse(responseCode = "409", description = "`match-not-running`")
    public MatchState resign(@RestPath String id) {
        return presenter.match(rooms.resign(new MatchId(id), caller.player()));
    }
}
