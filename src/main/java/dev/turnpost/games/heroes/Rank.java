package dev.turnpost.games.heroes;

import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.codec.Scalar;
import java.util.List;
import java.util.stream.IntStream;

/** A squad's number in its army. */
@Scalar
record Rank(@Range(min = 1, max = 7) int number) {
    static final List<Rank> ALL =
            IntStream.rangeClosed(1, 7).mapToObj(Rank::new).toList();

    int index() {
        return number - 1;
    }

    @Override
    public String toString() {
        return Integer.toString(number);
    }
}
