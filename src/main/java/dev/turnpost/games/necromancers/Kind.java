package dev.turnpost.games.necromancers;

import dev.turnpost.rules.codec.Spelling;
import java.util.List;

/** The kinds of pillar and necromancer. Each beats the next, and the last beats the first. */
enum Kind {
    WARRIOR("sword"),
    KNIGHT("lance"),
    ARCHER("bow");

    static final List<Kind> ALL = List.of(values());

    final String weapon;

    Kind(String weapon) {
        this.weapon = weapon;
    }

    Kind beats() {
        return ALL.get((ALL.indexOf(this) + 1) % ALL.size());
    }

    /** Half of its power with the advantage, a third against its own kind, and a sixth otherwise; rounded up. */
    int blow(int power, Kind victim) {
        int divisor = victim == beats() ? 2 : victim == this ? 3 : 6;
        return (power + divisor - 1) / divisor;
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
