package dev.turnpost.match;

import dev.turnpost.rules.Dice;
import java.util.ArrayList;
import java.util.List;

/** The dice of one entry, which note what they roll. */
final class Cup implements Dice {
    private final Dice dice;
    private final List<Roll> rolls = new ArrayList<>();

    Cup(Dice dice) {
        this.dice = dice;
    }

    @Override
    public int below(int bound) {
        int value = dice.below(bound);
        rolls.add(new Roll(bound, value));
        return value;
    }

    List<Roll> rolls() {
        return List.copyOf(rolls);
    }
}
