package dev.turnpost.kit;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;

/** A seat's command. */
record Move<C>(Seat seat, C command) {
    String text() {
        return Words.quoted(Notation.print(command));
    }
}
