package dev.turnpost.games.necromancers;

import dev.turnpost.rules.codec.Spelling;

enum Resource {
    METAL,
    BONES;

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
