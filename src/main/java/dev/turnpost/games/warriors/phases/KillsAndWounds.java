package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.events.FieldEvent;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Ending;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.List;

/** Kills and the bomb's wounds, with what each may set off. */
public final class KillsAndWounds {
    private KillsAndWounds() {}

    public static void strike(Seat seat, Object weapon, List<Cell> cells, Script<WarriorsState, WarriorsEvent> script) {
        WarriorsState mission = script.state();
        List<Cell> onMap = Lists.filter(cells, mission.map()::contains);
        kill(
                new FieldEvent.BlowStruck(
                        seat, weapon.toString(), onMap, mission.field().creepsOn(onMap)),
                script);
    }

    static void kill(WarriorsEvent killing, Script<WarriorsState, WarriorsEvent> script) {
        int before = script.state().field().kills();
        script.add(killing);
        MissionFigures briefing = script.state().briefing();
        for (int milestone : briefing.milestones()) {
            if (before < milestone && milestone <= script.state().field().kills()) {
                script.add(new FieldEvent.MilestoneReached(milestone, milestone == briefing.overdriveKills()));
            }
        }
    }

    static void damageBomb(Script<WarriorsState, WarriorsEvent> script) {
        int health = script.state().field().bombHealth() - 1;
        script.add(new FieldEvent.BombDamaged(health));
        if (health == 0) {
            script.add(new RoundEvent.MissionEnded(Ending.EXPLODED));
        }
    }
}
