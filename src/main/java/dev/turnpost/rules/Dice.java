package dev.turnpost.rules;

import java.util.ArrayList;
import java.util.List;

/** The only source of chance. A draw is a roll over the cards that remain, even when only one does. */
@FunctionalInterface
public interface Dice {

    /** A number from 0 up to, but not including, {@code bound}, each as likely as any other. */
    int below(int bound);

    default <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** Draws that many, one roll each, without putting any back. */
    default <T> List<T> draw(List<T> pile, int count) {
        List<T> rest = new ArrayList<>(pile);
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(rest.remove(below(rest.size())));
        }
        return List.copyOf(drawn);
    }

    /** Declares that this step uncovers something hidden without chance, so that batches and previews stop here too. */
    default void reveal() {
        below(1);
    }
}
