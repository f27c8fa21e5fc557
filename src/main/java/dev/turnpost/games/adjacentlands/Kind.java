package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.codec.Spelling;

enum Kind {
    CASTLE('C', 0),
    PEASANT('P', 0),
    WARRIOR('W', 2),
    PRIEST('R', 3);

    /** The letter for seat 1; seat 2 has it in lower case. */
    final char letter;
    /** How many peasants it takes to feed one. */
    final int food;

    Kind(char letter, int food) {
        this.letter = letter;
        this.food = food;
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
