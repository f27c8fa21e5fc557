package dev.turnpost.games.warriors;

import dev.turnpost.rules.Seat;

/** The ids of the picture's cards and slots. */
final class Parts {
    private Parts() {}

    static String offered(Card card) {
        return "offer-" + card;
    }

    static String held(Seat seat, Card card) {
        return "hand-" + seat + "-" + card;
    }

    static String slot(Seat seat, Slot slot) {
        return "slot-" + seat + "-" + slot;
    }

    static String schematic(Schematic schematic) {
        return "schematic-" + schematic;
    }
}
