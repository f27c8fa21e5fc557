package dev.turnpost.rules;

import java.util.List;

/** The only source of chance. A draw is a roll over the cards that remain, even when only one does. */
@FunctionalInterface
public interface Dice {
    /** A number from 0 up to, but not including, {@code bound}, each as likely as any other. */
    int below(int bound);

    default <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** Declares that this step uncovers something hidden without chance, so that batches and previews stop here too. */
    default void reveal() {
        below(1);
    }
}
