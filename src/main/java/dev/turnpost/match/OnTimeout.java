package dev.turnpost.match;

public enum OnTimeout {
    /** A bot finishes the turn. */
    AUTOPLAY,
    /** The seat is given up. */
    FORFEIT
}
