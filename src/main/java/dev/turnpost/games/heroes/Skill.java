package dev.turnpost.games.heroes;

import dev.turnpost.rules.codec.Spelling;

/** What some squads can do once in each battle, in place of attacking. */
enum Skill {
    STRIKE,
    HEAL,
    BLAST;

    static final int STRIKE_BASE = 50;
    static final int STRIKE_PERCENT = 50;
    static final int HEAL_PERCENT = 30;
    static final int BLAST_DAMAGE = 150;

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
