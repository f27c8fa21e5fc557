package dev.turnpost.rules;

import java.util.Optional;
import java.util.function.Supplier;

/** A command's rules, checked in order. Only the sentence of the first that is broken is ever made. */
public final class Objections {
    private Optional<String> first = Optional.empty();

    /** One rule by itself. */
    public static Optional<String> unless(boolean holds, Supplier<String> sentence) {
        return holds ? Optional.empty() : Optional.of(sentence.get());
    }

    public Objections when(boolean broken, Supplier<String> sentence) {
        return or(() -> unless(!broken, sentence));
    }

    /** For checks that may assume that the rules before them hold. */
    public Objections or(Supplier<Optional<String>> more) {
        first = first.or(more);
        return this;
    }

    public Optional<String> first() {
        return first;
    }
}
