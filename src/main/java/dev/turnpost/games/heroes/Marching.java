package dev.turnpost.games.heroes;

import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** The army on the map. */
final class Marching {
    private Marching() {}

    static List<HeroesCommand> commands(HeroesState campaign) {
        return Lists.map(Routes.reachable(campaign.map(), campaign.position(), false), HeroesCommand.MoveArmy::new);
    }

    static Decision<HeroesEvent> march(HeroesState campaign, Cell goal) {
        Grid map = campaign.map();
        Cell here = campaign.position();
        if (campaign.battle().isPresent()) {
            return Decision.refuse("The army cannot move until the battle is over.");
        }
        if (!map.contains(goal)) {
            return Decision.refuse(map.offMap(goal));
        }
        if (goal.equals(here) || map.at(goal) == Terrain.WALL.letter) {
            return Decision.refuse(
                    goal.equals(here)
                            ? "The army is already on " + goal + "."
                            : "The cell " + goal + " is impassable.");
        }
        List<Cell> walked = new ArrayList<>();
        int time = 0;
        for (Cell next : new Routes(map, here, goal).quickest()) {
            time += Routes.time(map, here, next);
            walked.add(next);
            here = next;
            if (campaign.campBeside(here).isPresent()) {
                break;
            }
        }
        return walked.isEmpty()
                ? Decision.refuse("No route leads to " + goal + ": walls or enemy armies are in the way.")
                : Decision.accept(List.of(new HeroesEvent.ArmyMoved(List.copyOf(walked), time)));
    }

    /** The battle with the lowest-numbered army beside the player's, if there is one. */
    static List<HeroesEvent> encounter(HeroesState campaign) {
        return campaign.campBeside(campaign.position())
                .map(camp -> List.<HeroesEvent>of(new HeroesEvent.BattleBegan(camp.number(), camp.cell(), camp.army())))
                .orElse(List.of());
    }
}
