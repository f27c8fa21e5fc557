package dev.turnpost.games.heroes;

import dev.turnpost.rules.Words;

/** Units of one type that share a pool of health. It carries its unit's figures, so that stored matches keep theirs. */
record Squad(Unit unit, int unitHealth, int unitAttack, int health) {
    int count() {
        return (health + unitHealth - 1) / unitHealth;
    }

    int damage() {
        return count() * unitAttack;
    }

    boolean isAlive() {
        return health > 0;
    }

    Squad withHealth(int newHealth) {
        return new Squad(unit, unitHealth, unitAttack, newHealth);
    }

    @Override
    public String toString() {
        return unit == Unit.WOLF && count() != 1 ? count() + " wolves" : Words.counted(count(), unit.toString());
    }
}
