package dev.turnpost.games.warriors.state;

import dev.turnpost.rules.Pace;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Grid;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The figures of a match, which its first event fixes.
 *
 * @param bombHealth at the start
 * @param revision of the rules; absent for the first
 */
public record MissionFigures(
        Grid map,
        int bombHealth,
        int lastRound,
        int firstSchematicKills,
        int secondSchematicKills,
        int overdriveKills,
        Optional<Duration> draftTimer,
        Optional<Pace> pace,
        Optional<Integer> revision) {
    public static final char SCHOOL = 'S';
    public static final char PLATFORM = 'P';
    public static final char PAD = 'R';

    public boolean isPostal() {
        return pace.orElse(Pace.USUAL) == Pace.POSTAL;
    }

    /** Under the first revision, a creep still hit what had been moved away from it. */
    boolean hitsNeedReach() {
        return revision.isPresent();
    }

    public List<Integer> milestones() {
        return List.of(firstSchematicKills, secondSchematicKills, overdriveKills);
    }

    public int killsFor(Seat seat, Schematic schematic) {
        return schematic == Chassis.of(seat).first ? firstSchematicKills : secondSchematicKills;
    }
}
