package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Sight;
import java.time.Duration;
import java.util.Optional;

/** Thinks through one turn. Its commands share one budget, and each takes up the tree where the last one left it. */
final class StrongBot implements Bot {
    private static final long TURN_BUDGET = 2 * Search.BUDGET;

    /** However long a turn is, each command gets this part of its budget. */
    private static final int LEAST_PART = 32;

    private final int effort;
    private final Optional<Duration> time;
    private long spent;
    private Optional<Search<?, ?, ?>> last = Optional.empty();

    StrongBot(int effort, Optional<Duration> time) {
        this.effort = effort;
        this.time = time;
    }

    @Override
    public Command choose(Sight<?, ?, ?> sight, Dice dice) {
        long ofTheTurn = TURN_BUDGET
                * Math.max(effort, 100)
                / 100
                / Math.max(1, sight.game().judgement().slowness());
        // The first commands of a turn decide most of it, and leave half of what there is to the rest.
        long budget = Math.min(Search.BUDGET * effort / 100, Math.max((ofTheTurn - spent) / 2, ofTheTurn / LEAST_PART));
        Optional<Search<?, ?, ?>> kept = last.filter(search -> search.movesOnTo(sight, budget));
        Search<?, ?, ?> search = kept.isPresent() ? kept.get() : Search.from(sight, dice, budget, time);
        Command command = search.bestOnceClear();
        spent += budget - search.budgetLeft();
        last = Optional.<Search<?, ?, ?>>of(search)
                .filter(it -> time.isEmpty() && sight.game().secrets().isEmpty());
        return command;
    }

    long spent() {
        return spent;
    }
}
