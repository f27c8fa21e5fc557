package dev.turnpost.rules;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command's rules, checked in order. A sentence is made only for the first that is broken, and only on request. */
public final class Objections {
    private @Nullable Supplier<String> first;

    /** One rule by itself. */
    public static Optional<String> unless(boolean holds, Supplier<String> sentence) {
        return holds ? Optional.empty() : Optional.of(sentence.get());
    }

    public Objections when(boolean broken, Supplier<String> sentence) {
        if (broken && first == null) {
            first = sentence;
        }
        return this;
    }

    /** For checks that may assume that the rules before them hold. */
    public Objections or(Supplier<Objections> more) {
        return any() ? this : more.get();
    }

    public boolean any() {
        return first != null;
    }

    public Optional<String> first() {
        return Optional.ofNullable(first).map(Supplier::get);
    }
}
