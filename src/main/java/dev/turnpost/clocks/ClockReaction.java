package dev.turnpost.clocks;

import dev.turnpost.db.MatchJobs;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.match.time.Clocks;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Gives outages back, pauses the clocks of those who are away when a match starts, and sets the match's alarm. */
@Singleton
public final class ClockReaction implements Reaction, MatchJobs.Owner {
    private final Uptime uptime;
    private final VacationHistory vacations;

    ClockReaction(Uptime uptime, VacationHistory vacations) {
        this.uptime = uptime;
        this.vacations = vacations;
    }

    @Override
    public Change owed(Match latest, Instant now) {
        if (uptime.wasAhead(latest.updatedAt(), now)) {
            return withVacations(Clocks.setBack(latest, now), now);
        }
        return Clocks.restore(latest, uptime.outages(latest, now), now);
    }

    @Override
    public Change completed(Change change) {
        return startsClocks(change) ? withVacations(change, change.after().updatedAt()) : change;
    }

    private Change withVacations(Change change, Instant now) {
        Change paused = change;
        Function<PlayerId, VacationHistory.Stays> stays =
                vacations.of(change.after().room().members());
        for (PlayerId player : change.after().room().members()) {
            paused = paused.followedBy(Clocks.pause(
                    paused.after(), player, stays.apply(player).covering(paused.after(), player, now), now));
        }
        return paused;
    }

    @Override
    public boolean mustRead(Change change) {
        Instant now = change.after().updatedAt();
        return startsClocks(change)
                || !uptime.isFresh(now)
                || change.before()
                        .filter(before -> uptime.wasAhead(before.updatedAt(), now)
                                || !owed(before, now).entries().isEmpty())
                        .isPresent();
    }

    @Override
    public List<Sql> writes(Change change) {
        return Alarms.setting(change).stream().toList();
    }

    @Override
    public MatchJobs jobs() {
        return new MatchJobs(Alarms.QUEUE, "Its clock keeps failing.");
    }

    private static boolean startsClocks(Change change) {
        Room room = change.after().room();
        return room.status() == Status.RUNNING
                && room.clock().isPresent()
                && (change.before().filter(before -> before.room().started()).isEmpty()
                        || !change.events(MatchEvent.SeatHandedOver.class).isEmpty());
    }
}
