package dev.turnpost.players;

/** How much mail a player wants of their matches. Answers to their own mail are always sent. */
public enum MailChoice {
    EVERY_TURN,
    DAILY,
    NONE
}
