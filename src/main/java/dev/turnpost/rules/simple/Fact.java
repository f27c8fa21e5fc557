package dev.turnpost.rules.simple;

import dev.turnpost.rules.Event;

/**
 * An event that knows what it does to the state.
 *
 * @param <S> the state
 */
public interface Fact<S> extends Event {
    /** The state after it. This holds no rules and cannot refuse, so that changing a rule never changes a stored match. */
    S evolve(S state);

    /** By default its type and its fields, such as "Marked: seat 1, cell b2.". The server puts a name in place of "seat 1". */
    @Override
    default String text() {
        return PlainWords.OF_SEATS.sentence(this);
    }
}
