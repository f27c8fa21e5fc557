package dev.turnpost.match;

/** Marks a game from a jar of its own. Its code is watched, and any call of it may be slow or fail. */
public interface ForeignGame {
    /** Changes whenever the jar does. */
    String edition();
}
