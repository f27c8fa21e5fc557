package dev.turnpost.clocks;

import dev.turnpost.db.Database;
import dev.turnpost.db.MatchJobs;
import dev.turnpost.db.Sql;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/** Knows when a game was not loaded. An absence begins when a node starts without the game, and ends once any node has it. */
@Singleton
final class GameAbsences {
    private static final Logger LOG = Logger.getLogger(GameAbsences.class);

    private final Database database;
    private final Catalogue catalogue;
    private final Instance<MatchJobs.Owner> features;
    private volatile boolean hasLooked;

    GameAbsences(Database database, Catalogue catalogue, Instance<MatchJobs.Owner> features) {
        this.database = database;
        this.catalogue = catalogue;
        this.features = features;
    }

    /** In the heartbeat's transaction, and so under its lock. */
    void mark(Instant lastBeat, Instant now) {
        if (!hasLooked) {
            for (String game : Lobby.gamesBesides(database, catalogue.ids())) {
                LOG.warnf(
                        "The game %s has matches here, and is not loaded. Their clocks are stopped until it is.", game);
                database.write(
                        Sql.of("insert into game_absences values (?, ?) on conflict do nothing", game, lastBeat));
            }
        }
        Sql ending = Sql.of(
                "update game_absences set ended_at = greatest(?, began_at) where ended_at is null and game = any(?) returning 1",
                now,
                catalogue.ids().toArray(String[]::new));
        if (database.hasRows(ending)) {
            // Its matches' jobs have been failing, and were put off further each time.
            features.forEach(feature -> database.write(feature.jobs().queue().hastening(now)));
        }
    }

    /** Those that have ended since then, by game. It is called once {@link #mark} has committed. */
    Map<String, List<ClockEvent.TimeRestored>> since(Instant then) {
        hasLooked = true;
        return database
                .query(
                        Sql.of("select * from game_absences where ended_at > ?", then),
                        row -> Map.entry(
                                row.getString("game"),
                                List.of(new ClockEvent.TimeRestored(
                                        Database.time(row, "began_at"), Database.time(row, "ended_at")))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Lists::concat));
    }
}
