package dev.turnpost.match;

public enum BotLevel {
    RANDOM;

    /** The level that takes over a seat that has been given up. */
    public static final BotLevel STAND_IN = RANDOM;
}
