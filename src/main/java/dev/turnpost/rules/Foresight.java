package dev.turnpost.rules;

import java.util.List;
import java.util.Optional;

/** Lets a preview look past the point at which the match would really wait for somebody. */
public interface Foresight<S, E> {
    /**
     * What would follow if nothing else changed.
     *
     * @param outlook a sentence on why the events stop where they do
     */
    record Forecast<E>(List<E> events, String outlook) {}

    /** The state is redacted for the seat, and there are no dice. */
    Optional<Forecast<E>> forecast(S state, Seat seat);
}
