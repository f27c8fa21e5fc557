package dev.turnpost.rules;

import java.util.Optional;

/** Whoever is looking: the holder of a seat, or a spectator. */
public record Viewer(Optional<Seat> seat) {
    public static final Viewer SPECTATOR = new Viewer(Optional.empty());

    public static Viewer at(Seat seat) {
        return new Viewer(Optional.of(seat));
    }

    public boolean holds(Seat other) {
        return seat.isPresent() && seat.get().equals(other);
    }
}
