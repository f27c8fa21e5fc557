package dev.turnpost.games.heroes;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.grid.Grid;
import java.util.List;
import java.util.stream.Stream;

/** The maps that come with the game. An army is written as counts and units; the first is the player's. */
enum Scenario {
    MEADOW(
            """
            . . . . # . . . . . . .
            . @ = = = = = . . 1 . .
            . . . . # . = . . . . .
            . ~ ~ . # . = . . # # .
            ~ ~ ~ . . . = = = = . .
            . ~ 2 . . . . . # = . .
            . . . . . ~ ~ . # . 3 .
            . . . . . . ~ . # . . .
            """,
            "20 knight, 30 archer, 20 cleric, 15 mage",
            "60 goblin, 40 goblin",
            "25 skeleton, 8 wolf",
            "3 ogre, 50 goblin"),
    VALLEY(
            """
            # # # # . . . . # # # # # . . . . . # #
            # . . . . . 1 . . # # # . . . 3 . . . #
            . . . . . . . . . . # . . . . . . . . .
            . . . = = = = . . . ~ ~ . . . = . . . .
            . . = . . . . = . ~ ~ ~ ~ . . = . . # #
            . = . . # # . . = ~ ~ ~ ~ . = . . # # #
            @ = . . # # . . . = = = = = . . . . # #
            . = . . . # . . = ~ ~ ~ ~ . = = . . . .
            . . = . . . . = . . ~ ~ . . . . = . . .
            . . . = = = = . . . ~ ~ ~ . # . . = . .
            . ~ ~ . . . . . # . . ~ ~ . # # . . 4 .
            ~ ~ ~ ~ . 2 . # # # . . ~ ~ . # . . . .
            # ~ ~ . . . . # # # # . . ~ ~ # # . . #
            # # . . . . # # # # # # . . ~ # # # # #
            """,
            "31 knight, 36 archer, 26 cleric, 20 mage",
            "15 goblin, 15 goblin, 12 skeleton, 12 skeleton, 7 wolf, 7 wolf",
            "200 goblin, 130 goblin",
            "26 wolf, 35 skeleton",
            "7 ogre, 35 skeleton"),
    CITADEL(
            """
            . . . . ~ ~ . . . . . . # # # # # # # # # #
            . . 1 . . ~ ~ . . . . . # . . . . . . . . #
            . . . . . . ~ ~ . . 3 . # . . # # # # . . #
            . . = . # . . ~ . . . . # . . # . . # . . #
            . . = . # # . ~ ~ . = . # . . # . 5 # . . #
            . . = . . . . . ~ . = . # . = = = . # . . #
            @ = = = = = = = = = = = 4 = . # . . # . . #
            . . = . . . . . ~ . . . # . . # # # # . . #
            . . = . # # . ~ ~ . . . # . . . . . . . . #
            . . . . # . ~ ~ . . # . # . . ~ ~ ~ . . . #
            . . 2 . . ~ ~ ~ . # # . # . . . ~ . . . . #
            . . . . ~ ~ ~ . . . . . # # # # # # # # # #
            """,
            "37 knight, 6 ogre, 45 archer, 32 cleric, 27 mage",
            "25 wolf, 25 wolf",
            "12 skeleton, 12 skeleton, 12 skeleton, 12 skeleton, 7 wolf, 7 wolf, 15 goblin",
            "300 goblin, 40 skeleton",
            "20 knight, 25 archer",
            "10 ogre, 20 mage, 50 skeleton");

    private final String diagram;
    private final String armies;

    Scenario(String diagram, String... armies) {
        this.diagram = diagram;
        this.armies = String.join(";", armies);
    }

    Grid map() {
        return Grid.of(diagram);
    }

    Army army() {
        return armies().get(0);
    }

    List<Army> enemies() {
        return Lists.withoutFirst(armies());
    }

    private List<Army> armies() {
        return Stream.of(armies.split(";")).map(Scenario::army).toList();
    }

    static Army army(String written) {
        return new Army(Stream.of(written.split(", "))
                .map(squad -> squad.split(" ", 2))
                .map(words -> Codec.of(Unit.class).read(words[1]).squad(Integer.parseInt(words[0])))
                .toList());
    }
}
