package dev.turnpost.games.warriors;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.List;

/** Kills and the bomb's wounds, with what each may set off. */
final class Harm {
    private Harm() {}

    static void strike(Seat seat, Object weapon, List<Cell> cells, Script<Mission, Fact> script) {
        Mission mission = script.state();
        List<Cell> onMap = Lists.filter(cells, mission.map()::contains);
        kill(
                new FieldFact.BlowStruck(
                        seat, weapon.toString(), onMap, mission.field().creepsOn(onMap)),
                script);
    }

    static void kill(Fact killing, Script<Mission, Fact> script) {
        int before = script.state().field().kills();
        script.add(killing);
        Briefing briefing = script.state().briefing();
        for (int milestone :
                List.of(briefing.firstSchematicKills(), briefing.secondSchematicKills(), briefing.overdriveKills())) {
            if (before < milestone && milestone <= script.state().field().kills()) {
                script.add(new FieldFact.MilestoneReached(milestone, milestone == briefing.overdriveKills()));
            }
        }
    }

    static void damageBomb(Script<Mission, Fact> script) {
        int health = script.state().field().bombHealth() - 1;
        script.add(new FieldFact.BombDamaged(health));
        if (health == 0) {
            script.add(new RoundFact.MissionEnded(Ending.EXPLODED));
        }
    }
}
