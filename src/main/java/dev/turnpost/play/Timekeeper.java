package dev.turnpost.play;

import dev.turnpost.match.Clocks;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.NoticeType;
import dev.turnpost.match.Tiding;
import dev.turnpost.rules.Lists;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** Answers the alarms, with nobody looking: it times seats out, reminds them, and calls stale rooms off. */
@Singleton
final class Timekeeper {
    private final Alarms alarms;
    private final Uptime uptime;
    private final Journal journal;
    private final Database database;
    private final Clock clock;
    private final Workers workers = new Workers("clocks", 1, this::answerAlarms);

    Timekeeper(Alarms alarms, Uptime uptime, Journal journal, Database database, Clock clock) {
        this.alarms = alarms;
        this.uptime = uptime;
        this.journal = journal;
        this.database = database;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event) {
        workers.start();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        workers.stop();
    }

    private boolean answerAlarms() {
        uptime.beatIfDue(clock.instant());
        List<MatchId> due = alarms.claim();
        due.forEach(id -> workers.attempt("The alarm of match " + id, () -> answer(id)));
        return !due.isEmpty();
    }

    private void answer(MatchId id) {
        Instant now = clock.instant();
        Journal.Written written = journal.write(id, (latest, at) -> Clocks.strike(latest.orElseThrow(), at));
        if (written.entries().isEmpty()) {
            Match match = written.match();
            List<Tiding> reminders =
                    Lists.map(Clocks.toRemind(match, now), seat -> Tiding.ofTurn(match, seat, NoticeType.REMINDER));
            database.write(Sql.all(List.of(Alarms.resetting(match, now), Outbox.posting(reminders, now))));
        }
    }
}
