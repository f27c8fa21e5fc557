package dev.turnpost.games.warriors;

import dev.turnpost.rules.codec.Spelling;

enum Element {
    FIRE,
    METAL,
    ELECTRIC,
    COMPUTER;

    /** Scrapping a card of the other two swaps slots instead. */
    boolean repairs() {
        return this == FIRE || this == METAL;
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
