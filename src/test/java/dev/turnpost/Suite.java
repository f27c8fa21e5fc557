package dev.turnpost;

import dev.turnpost.rules.Game;

/** The everyday suite, or with {@code -Plong} the one that CI runs. */
public final class Suite {
    /** The tag of a test that only the long suite runs. */
    public static final String LONG = "long";

    private Suite() {}

    /** How many seeds, trials or rounds to run. */
    public static int size(int everyday, int inTheLongSuite) {
        return Boolean.getBoolean("suite.long") ? inTheLongSuite : everyday;
    }

    /** The tests' class path has more games. */
    public static boolean isInTheJar(Game<?, ?, ?> game) {
        return game.getClass()
                .getProtectionDomain()
                .getCodeSource()
                .equals(Game.class.getProtectionDomain().getCodeSource());
    }
}
