package dev.turnpost.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The events of one decision as they are written, with the state that they have led to so far. */
public final class Script<S, E> {
    private final BiFunction<S, E, S> evolve;
    private final Predicate<S> over;
    private final List<E> events = new ArrayList<>(4);
    private S state;
    private int folded;

    /** Once the state is {@code over}, further events are dropped, so that a game can end in the middle of anything. */
    public Script(S state, BiFunction<S, E, S> evolve, Predicate<S> over) {
        this.state = state;
        this.evolve = evolve;
        this.over = over;
    }

    public void add(E event) {
        if (!over.test(state())) {
            events.add(event);
        }
    }

    /** Folds only when asked: most scripts are one event long, and nobody looks at what it leads to. */
    public S state() {
        while (folded < events.size()) {
            state = evolve.apply(state, events.get(folded++));
        }
        return state;
    }

    public List<E> events() {
        return List.copyOf(events);
    }
}
