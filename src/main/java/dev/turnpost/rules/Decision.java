package dev.turnpost.rules;

import java.util.List;

public sealed interface Decision<E> {
    record Accepted<E>(List<E> events) implements Decision<E> {}

    /** Carries a sentence that names the broken rule, for the player. */
    record Refused<E>(String reason) implements Decision<E> {}

    /** The events of a command that is known to be legal. */
    default List<E> orThrow() {
        if (this instanceof Accepted<E> accepted) {
            return accepted.events();
        }
        throw new IllegalStateException("A legal command was refused: " + this);
    }

    static <E> Decision<E> accept(List<E> events) {
        return new Accepted<>(List.copyOf(events));
    }

    static <E> Decision<E> refuse(String reason) {
        return new Refused<>(reason);
    }
}
