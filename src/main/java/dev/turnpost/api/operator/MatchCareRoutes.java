package dev.turnpost.api.operator;

import static java.util.Objects.requireNonNull;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.matches.MatchPage;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.lobby.MatchTitle;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.moderation.MatchModeration;
import dev.turnpost.moderation.TournamentModeration;
import dev.turnpost.players.Player;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(OperatorGuard.ROOT)
@Tag(name = OperatorGuard.TAG)
@SecurityRequirement(name = Caller.TOKEN)
@OperatorGuard.Guarded
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
@APIResponse(responseCode = "403", description = "`not-operator`")
public class MatchCareRoutes {
    private final OperatorGuard guard;
    private final MatchModeration moderation;
    private final MatchPresenter presenter;

    private final TournamentModeration tournaments;

    MatchCareRoutes(
            OperatorGuard guard,
            MatchModeration moderation,
            MatchPresenter presenter,
            TournamentModeration tournaments) {
        this.tournaments = tournaments;
        this.guard = guard;
        this.moderation = moderation;
        this.presenter = presenter;
    }

    @GET
    @Path("matches")
    @Operation(
            operationId = "findMatches",
            summary = "Find matches",
            description =
                    "Private ones too, newest first. It shows who plays and the result, and nothing of the position.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    @APIResponse(responseCode = "404", description = "`not-found`: there is no such player.")
    public MatchPage find(
            @RestQuery @Parameter(description = "Only those that this player hosts or sits in.") @Nullable
                    String player,
            @BeanParam Paging paging) {
        Optional<PlayerId> member =
                Optional.ofNullable(player).map(name -> Player.called(name).playerId());
        return presenter.summaries(
                paging, Lobby.all(member, paging.timeCursor(), paging.rowsToFetch()), Optional.empty());
    }

    @GET
    @Path("stuck-matches")
    @Operation(
            operationId = "listStuckMatches",
            summary = "List stuck matches",
            description =
                    "Those whose bot, clock or plan keeps failing, those whose game has failed or is not loaded, and those with no clock in which nobody has moved for 30 days.")
    @APIResponse(responseCode = "200", description = "The matches.")
    public StuckPage stuck() {
        Map<MatchId, String> troubles = moderation.stuck();
        Map<String, MatchTitle> titles = MatchTitle.byMatchId(
                troubles.keySet().stream().map(MatchId::value).toList());
        return new StuckPage(
                troubles.entrySet().stream()
                        .filter(stuck -> titles.containsKey(stuck.getKey().value()))
                        .map(stuck -> new StuckMatch(
                                stuck.getKey().value(),
                                requireNonNull(titles.get(stuck.getKey().value())).title,
                                stuck.getValue()))
                        .toList(),
                null);
    }

    @POST
    @Path("matches/{id}/retry")
    @Operation(
            operationId = "retryMatch",
            summary = "Retry a stuck match",
            description = "Whatever has been failing in it is tried again at once.")
    @APIResponse(responseCode = "204", description = "It is due.")
    public void retry(@RestPath String id) {
        moderation.retry(guard.operator(), new MatchId(id));
    }

    @POST
    @Path("matches/{id}/abort")
    @Operation(operationId = "abortMatch", summary = "Call a match off", description = "It ends with no result.")
    @APIResponse(responseCode = "204", description = "It is aborted.")
    @APIResponse(responseCode = "409", description = "`match-not-running`: it is over.")
    public void abort(@RestPath String id) {
        moderation.abort(guard.operator(), new MatchId(id));
    }

    @DELETE
    @Path("matches/{id}/rating")
    @Operation(
            operationId = "strikeRating",
            summary = "Strike a match's rating",
            description = "Each player's gain or loss is taken back. The result stands.")
    @APIResponse(responseCode = "204", description = "It is struck.")
    @APIResponse(
            responseCode = "422",
            description = "`illegal-command`: it has moved no rating, or has been struck already.")
    public void strike(@RestPath String id) {
        moderation.strikeRating(guard.operator(), new MatchId(id));
    }

    @DELETE
    @Path("matches/{id}/title")
    @Operation(
            operationId = "removeTitle",
            summary = "Remove a title",
            description = "The match is then called as its game is.")
    @APIResponse(responseCode = "204", description = "It is removed.")
    public void removeTitle(@RestPath String id) {
        moderation.removeTitle(guard.operator(), new MatchId(id));
    }

    @DELETE
    @Path("matches/{id}/messages/{message}")
    @Operation(
            operationId = "removeMessage",
            summary = "Remove a message",
            description = "A notice of it that has not been sent is dropped.")
    @APIResponse(responseCode = "204", description = "It is removed.")
    public void removeMessage(
            @RestPath String id,
            @RestPath @Parameter(description = "The message's id, from a report.") String message) {
        moderation.removeMessage(guard.operator(), new MatchId(id), message);
    }

    @POST
    @Path("tournaments/{tournament}/cancel")
    @Operation(operationId = "cancelAnyTournament", summary = "Cancel a tournament", description = "As its host could.")
    @APIResponse(responseCode = "204", description = "It is cancelled.")
    @APIResponse(responseCode = "409", description = "`match-not-running`: it is over.")
    public void cancelTournament(@RestPath String tournament) {
        tournaments.cancel(guard.operator(), tournament);
    }

    @DELETE
    @Path("tournaments/{tournament}/title")
    @Operation(
            operationId = "removeTournamentTitle",
            summary = "Remove a tournament's title",
            description = "From its matches too.")
    @APIResponse(responseCode = "204", description = "It is removed.")
    public void removeTournamentTitle(@RestPath String tournament) {
        tournaments.removeTitle(guard.operator(), tournament);
    }
}
