package dev.turnpost.play;

import dev.turnpost.match.MatchId;

/** Tells this node that it has just brought a match to that version. */
public record Appended(MatchId match, int version) {}
