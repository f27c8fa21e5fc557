package dev.turnpost.games.heroes;

import dev.turnpost.games.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

final class Skirmish {
    static final HeroesOfCode GAME = new HeroesOfCode();

    private Skirmish() {}

    /** Armies are written as in a scenario. */
    static Tabletop<Campaign, Order, Report> on(String map, String army, String... enemies) {
        return Tabletop.open(
                GAME,
                1,
                Map.of(
                        "map",
                        map,
                        "army",
                        json(army),
                        "enemies",
                        Stream.of(enemies).map(Skirmish::json).toList()));
    }

    /** A battle that has just begun, with another enemy far off so that winning it does not end the match. */
    static Tabletop<Campaign, Order, Report> battle(String army, String enemy) {
        return on("@ . 1 . . . 2", army, enemy, "1 goblin").play("move-army c1");
    }

    static List<Integer> health(Army army) {
        return army.squads().stream().map(Squad::health).toList();
    }

    static Army foe(Tabletop<Campaign, Order, Report> table) {
        return table.state().battle().orElseThrow().foe().army();
    }

    private static Object json(String army) {
        return Scenario.army(army).squads().stream()
                .map(squad -> Map.of("unit", squad.unit().toString(), "count", squad.count()))
                .toList();
    }
}
