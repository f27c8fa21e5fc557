package dev.turnpost.match.log;

import dev.turnpost.match.Room;
import dev.turnpost.match.time.SeatClock;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Named;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** What happens to clocks. All of their fields are public. */
public sealed interface ClockEvent extends MatchEvent {
    SeatClock applyTo(SeatClock clock, Seat owner, Instant now);

    @Override
    default Room applyTo(Room room) {
        return room;
    }

    @Override
    default List<String> shownFields() {
        return List.of("seat", "timeouts", "until", "from", "to");
    }

    @Named("seat-timed-out")
    record TimedOut(Seat seat, int timeouts) implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return owner.equals(seat) ? clock.read(now).timedOut(timeouts) : clock;
        }

        @Override
        public String text() {
            return "Seat " + seat + " runs out of time" + (timeouts > 1 ? ", " + timeouts + " turns in a row." : ".");
        }
    }

    @Named("timer-expired")
    record TimerExpired() implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return clock;
        }

        @Override
        public String text() {
            return "The timer runs out.";
        }
    }

    @Named("clock-paused")
    record Paused(Seat seat, Instant until) implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return owner.equals(seat) ? clock.read(now).pausing(until) : clock;
        }

        @Override
        public String text() {
            return "Seat " + seat + " is on vacation until " + TimeText.written(until) + ".";
        }
    }

    @Named("clock-resumed")
    record Resumed(Seat seat) implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return owner.equals(seat) ? clock.read(now).pausing(now) : clock;
        }

        @Override
        public String text() {
            return "Seat " + seat + " is back from vacation.";
        }
    }

    /** It takes the place of any pause under way, and so ends that if its time has come. */
    @Named("match-paused")
    record MatchPaused(Instant until) implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return clock.read(now).holding(until);
        }

        @Override
        public String text() {
            return "The clocks run again from " + TimeText.written(until) + ".";
        }
    }

    /** A time in which no node was up, or none had the game. If it ends before it begins, the server's clock ran ahead and has been set right. */
    @Named("time-restored")
    record TimeRestored(Instant from, Instant to) implements ClockEvent {
        @Override
        public SeatClock applyTo(SeatClock clock, Seat owner, Instant now) {
            return isSetBack()
                    ? clock.read(from).setBackTo(to)
                    : clock.read(from).skippingTo(to);
        }

        public boolean isSetBack() {
            return to.isBefore(from);
        }

        @Override
        public String text() {
            if (isSetBack()) {
                return "The server's clock was ahead and has been set right. Everybody keeps the time that they had.";
            }
            return "The match could not be played for " + TimeText.written(Duration.between(from, to))
                    + ", and the clocks get that back.";
        }
    }
}
