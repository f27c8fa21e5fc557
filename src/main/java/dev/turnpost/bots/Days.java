package dev.turnpost.bots;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import java.util.HashMap;
import java.util.Map;

/** Counts the days of a match in which each awaited seat comes once a day, and plays until its turn is over. */
final class Days {
    private final Map<Seat, Visit> due = new HashMap<>();
    private int today;

    private record Visit(Turn turn, int day) {}

    /** A turn that has just begun is played tomorrow. */
    void await(Map<Seat, Turn> awaited) {
        due.entrySet().removeIf(seat -> !seat.getValue().turn().equals(awaited.get(seat.getKey())));
        awaited.forEach((seat, turn) -> due.putIfAbsent(seat, new Visit(turn, today + 1)));
    }

    void play(Seat seat) {
        Visit visit = requireNonNull(due.get(seat));
        today = Math.max(today, visit.day());
        if (visit.turn().equals(Turn.ONE_COMMAND)) {
            due.remove(seat);
        }
    }

    int count() {
        return today;
    }
}
