package dev.turnpost.rules;

import java.util.List;

/** What a game tells the bots. The states are whole, with any secrets made up, and may lie between automatic steps. */
@FunctionalInterface
public interface Judgement<S, C> {
    /**
     * How well the seat stands: 0 is even, 1 a clear lead, and -1 clearly behind. It is asked of finished states too,
     * where it only ranks one win or loss against another.
     */
    double estimate(S state, Seat seat);

    /** False where the estimate is good for choosing the next command, but a search must play on to know the worth. */
    default boolean isFirm(S state) {
        return true;
    }

    /** The legal commands that are worth a bot's thought; one at least. Only what the seat may know can decide this. */
    default List<C> shortlist(S state, Seat seat, List<C> legal) {
        return legal;
    }

    /** How many times as long a step of these rules takes as one of a simple board game. A bot searches that much less in a turn. */
    default int slowness() {
        return 1;
    }

    /** For a game that has no estimate. Bots then judge by playing on at random to the end. */
    static <S, C> Judgement<S, C> none() {
        return new Judgement<>() {
            @Override
            public double estimate(S state, Seat seat) {
                return 0;
            }

            @Override
            public boolean isFirm(S state) {
                return false;
            }
        };
    }
}
