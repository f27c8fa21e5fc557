package dev.turnpost.games.heroes;

import dev.turnpost.kit.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class HeroesTable {
    static final HeroesOfCode GAME = new HeroesOfCode();

    private HeroesTable() {}

    /** Armies are written as in a scenario. */
    static Tabletop<HeroesState, HeroesCommand, HeroesEvent> on(String map, String army, String... enemies) {
        return Tabletop.open(
                GAME,
                1,
                Map.of(
                        "map",
                        map,
                        "army",
                        json(army),
                        "enemies",
                        Stream.of(enemies).map(HeroesTable::json).toList()));
    }

    /** A battle that has just begun, with another enemy far off so that winning it does not end the match. */
    static Tabletop<HeroesState, HeroesCommand, HeroesEvent> battle(String army, String enemy) {
        return on("@ . 1 . . . 2", army, enemy, "1 goblin").play("move-army c1");
    }

    static List<Integer> health(Army army) {
        return army.squads().stream().map(Squad::health).toList();
    }

    static Army foe(Tabletop<HeroesState, HeroesCommand, HeroesEvent> table) {
        return table.state().battle().orElseThrow().foe().army();
    }

    private static Object json(String army) {
        return Scenario.army(army).squads().stream()
                .map(squad -> Map.of("unit", squad.unit().toString(), "count", squad.count()))
                .toList();
    }
}
