package dev.turnpost.games.heroes;

import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.codec.Scalar;

/** A squad's number in its army. */
@Scalar
record Rank(@Range(min = 1, max = 7) int number) {
    int index() {
        return number - 1;
    }

    @Override
    public String toString() {
        return Integer.toString(number);
    }
}
