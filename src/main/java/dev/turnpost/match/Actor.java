package dev.turnpost.match;

/** What sent a command. */
public enum Actor {
    PLAYER,
    BOT,
    CLOCK,
    PLAN,
    SERVER
}
