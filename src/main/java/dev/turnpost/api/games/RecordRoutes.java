package dev.turnpost.api.games;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.tournaments.TournamentSummary;
import dev.turnpost.players.Player;
import dev.turnpost.ratings.Ratings;
import dev.turnpost.ratings.SeatResult;
import dev.turnpost.rules.Lists;
import dev.turnpost.tournaments.TournamentListings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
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

    private final Clock clock;

    private final TournamentListings tournaments;

    RecordRoutes(Ratings ratings, TournamentListings tournaments, Clock clock) {
        this.tournaments = tournaments;
        this.clock = clock;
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
        Player player = Player.called(name);
        return new PlayerRecord(
                player.name,
                player.createdAt,
                Lists.map(
                        SeatResult.summarise(player.playerId()),
                        summary ->
                                GameRecord.of(summary, ratings.of(player.playerId(), summary.game(), clock.instant()))),
                Lists.map(tournaments.wonBy(player.playerId()), TournamentSummary::of),
                player.program);
    }
}
