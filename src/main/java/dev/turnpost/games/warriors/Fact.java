package dev.turnpost.games.warriors;

import dev.turnpost.rules.Event;

/** The events, in four families. */
public sealed interface Fact extends Event permits RoundFact, LineFact, FieldFact, CreepFact {
    Mission applyTo(Mission mission);
}
