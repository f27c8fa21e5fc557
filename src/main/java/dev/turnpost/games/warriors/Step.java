package dev.turnpost.games.warriors;

/** A part of carrying out a card. Exactly one event completes each. */
enum Step {
    TURN,
    WALK,
    STRIKE,
    SCRAMBLE,
    COVER
}
