package dev.turnpost.games.warriors;

import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Grid;
import java.time.Duration;
import java.util.Optional;

/**
 * The figures of a match, which its first event fixes.
 *
 * @param bombHealth at the start
 */
record Briefing(
        Grid map,
        int bombHealth,
        int lastRound,
        int firstSchematicKills,
        int secondSchematicKills,
        int overdriveKills,
        Optional<Duration> draftTimer) {
    static final char SCHOOL = 'S';
    static final char PLATFORM = 'P';
    static final char PAD = 'R';

    int killsFor(Seat seat, Schematic schematic) {
        return schematic == Chassis.of(seat).first ? firstSchematicKills : secondSchematicKills;
    }
}
