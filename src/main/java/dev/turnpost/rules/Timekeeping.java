package dev.turnpost.rules;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A game's own say in matters of time. The game never reads a clock; it is told that time has run out. */
public interface Timekeeping<S, E> {
    /**
     * A timer that is running.
     *
     * @param key while it stays the same, the timer is not started again
     */
    record Timer(Turn key, Duration length) {}

    Optional<Timer> timer(S state);

    /** What happens when the running timer runs out. */
    List<E> expire(S state, Dice dice);

    /** What the rules do when an awaited seat's own clock runs out. With no events, that is left to a bot. */
    List<E> timeOut(S state, Seat seat, Dice dice);
}
