package dev.turnpost;

import dev.turnpost.botplay.BotTurns;
import dev.turnpost.clocks.Alarms;
import dev.turnpost.clocks.ClockReaction;
import dev.turnpost.db.Database;
import dev.turnpost.endings.EndingWatcher;
import dev.turnpost.endings.Endings;
import dev.turnpost.guests.Guests;
import dev.turnpost.journal.PackedMatches;
import dev.turnpost.journal.Projection;
import dev.turnpost.journal.Reaction;
import dev.turnpost.journal.Rebuild;
import dev.turnpost.lobby.LobbyProjection;
import dev.turnpost.lobby.LogWatcher;
import dev.turnpost.notices.Outbox;
import dev.turnpost.plans.Plans;
import dev.turnpost.ratings.Ratings;
import dev.turnpost.scores.Scores;
import dev.turnpost.tournaments.TournamentJobs;
import dev.turnpost.tournaments.TournamentListings;
import dev.turnpost.tournaments.TournamentNotices;
import dev.turnpost.updates.MatchUpdates;
import dev.turnpost.updates.UpdateWatcher;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Produces;
import java.time.Clock;
import java.util.List;

/** Lists the features for the journal, which names none of them. */
@Singleton
public final class Features {
    /**
     * Every append writes in this order, and so takes its locks in it. The lobby is first: {@link Rebuild} and a plan that is
     * being saved wait on its row.
     */
    @Produces
    @Singleton
    List<Reaction> reactions(
            LobbyProjection lobby,
            Ratings ratings,
            Scores scores,
            Guests guests,
            Plans plans,
            BotTurns botTurns,
            ClockReaction clocks,
            TournamentJobs tournaments,
            TournamentNotices pairings,
            MatchUpdates updates,
            Endings endings,
            Outbox outbox,
            LogWatcher logWatcher,
            UpdateWatcher updateWatcher,
            EndingWatcher endingWatcher) {
        return List.of(
                lobby,
                ratings,
                scores,
                guests,
                plans,
                botTurns,
                clocks,
                tournaments,
                pairings,
                updates,
                endings,
                outbox,
                logWatcher,
                updateWatcher,
                endingWatcher);
    }

    /** What {@code rebuild} makes again, in the same order. */
    public static List<Projection> projections(Database database, PackedMatches packing) {
        return List.of(
                new LobbyProjection(packing),
                new Ratings(database),
                new Scores(database),
                new BotTurns(database, Clock.systemUTC(), List.of()),
                new Alarms(),
                new TournamentListings(database),
                new Endings(database));
    }
}
