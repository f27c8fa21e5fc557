package dev.turnpost.clocks;

import dev.turnpost.db.Database;
import dev.turnpost.db.Gauges;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Wakeup;
import dev.turnpost.db.Worker;
import dev.turnpost.journal.Journal;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Status;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.notices.Outbox;
import dev.turnpost.notices.PendingNotice;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Answers the alarms, with nobody looking: it times seats out, reminds them, and calls stale rooms off. */
@Singleton
final class AlarmWorker extends Worker {
    private static final int AT_ONCE = 10;

    /** An alarm is normally answered within a second or two. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private final Uptime uptime;
    private final Journal journal;
    private final Database database;
    private final Clock clock;
    private final DatabaseClock source;

    AlarmWorker(Uptime uptime, Journal journal, Database database, Clock clock, DatabaseClock source, Gauges gauges) {
        super("clocks", 1, new Wakeup(Duration.ofSeconds(1)));
        this.source = source;
        this.uptime = uptime;
        this.journal = journal;
        this.database = database;
        this.clock = clock;
        // One that keeps failing is put off each time, so its time alone would not show it.
        gauges.register(
                "turnpost.deadlines.overdue",
                () -> Sql.of(
                        "select count(*) from alarms where due_at < ? or attempts > 1",
                        clock.instant().minus(GRACE)));
    }

    @Override
    protected boolean step() {
        uptime.beat(source.synchronise());
        List<MatchId> due = Alarms.QUEUE.claimMatches(database, AT_ONCE, clock.instant());
        due.forEach(id -> attempt(
                "The alarm of match " + id,
                () -> journal.write(id, Optional.empty(), (latest, now) -> answer(latest.orElseThrow(), now))));
        return !due.isEmpty();
    }

    private Journal.Draft answer(Match match, Instant now) {
        if (match.room().status() == Status.OPEN) {
            // A room has no clock to give an outage back to, so its alarm waits that much longer.
            Duration lost = uptime.outages(match, now).stream()
                    .filter(outage -> outage.to().isAfter(match.updatedAt()))
                    .map(outage -> Duration.between(outage.from(), outage.to()))
                    .reduce(Duration.ZERO, Duration::plus);
            Instant due = Clocks.alarm(match, now).orElseThrow().plus(lost);
            if (due.isAfter(now)) {
                return new Journal.Draft(Change.none(match), List.of(Alarms.moving(match, due)));
            }
        }
        Change expiry = Clocks.expire(match, now);
        if (!expiry.entries().isEmpty()) {
            return new Journal.Draft(expiry, List.of());
        }
        List<PendingNotice> reminders =
                Lists.map(Clocks.toRemind(match, now), seat -> PendingNotice.ofTurn(match, seat, NoticeType.REMINDER));
        return new Journal.Draft(expiry, List.of(Alarms.resetting(match, now), Outbox.posting(reminders, now)));
    }
}
