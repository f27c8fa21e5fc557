package dev.turnpost.games.heroes;

import static dev.turnpost.games.heroes.HeroesTable.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.Conforming;
import dev.turnpost.games.Tables;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeroesOfCodeTest {
    @TestFactory
    Stream<DynamicTest> conforms() {
        var kit = Conforming.of(GAME, HeroesOfCodeTest::noUnitComesFromNowhere).withPlayouts(2);
        return Stream.of(Scenario.values())
                .flatMap(scenario -> kit.withOptions(Map.of("scenario", Spelling.of(scenario)))
                        .tests());
    }

    private static void noUnitComesFromNowhere(HeroesState before, HeroesEvent report, HeroesState after) {
        if (report instanceof HeroesEvent.CampaignBegan) {
            return;
        }
        ToIntFunction<Army> units =
                army -> army.squads().stream().mapToInt(Squad::count).sum();
        assertThat(units.applyAsInt(after.army()))
                .isLessThanOrEqualTo(
                        units.applyAsInt(report instanceof HeroesEvent.SquadHealed ? before.rested() : before.army()));
        assertThat(after.camps()).hasSize(before.camps().size() - (report instanceof HeroesEvent.BattleWon ? 1 : 0));
    }

    @Test
    void inTheValleyRandomAttacksWithoutSkillsLose() {
        for (int seed = 0; seed < 50; seed++) {
            Dice dice = new Random(seed)::nextInt;
            var table = Tabletop.open(GAME, 1, Map.of());
            while (table.position().result().isEmpty()) {
                var attacks = table.legal().stream()
                        .filter(command -> command.startsWith("attack"))
                        .toList();
                table.play(
                        attacks.isEmpty()
                                ? "move-army "
                                        + dice.pick(table.state().camps()).cell()
                                : dice.pick(attacks));
            }
            assertThat(table.position().result()).contains(Result.loss("The army is destroyed."));
        }
    }

    @Test
    void theValleyHasEveryTerrain() {
        var map = Tabletop.open(GAME, 1, Map.of()).state().map();
        assertThat(List.of(map.width(), map.height())).containsExactly(20, 14);
        assertThat(String.join("", map.rows())).contains(".", "=", "~", "#", "1", "2", "3");
    }

    @Test
    void theStartingArmyCanBeChanged() {
        var campaign = Tables.openWith(GAME, 1, "{'scenario': 'meadow', 'army': [{'unit': 'wolf', 'count': 7}]}")
                .state();
        assertThat(campaign.army()).isEqualTo(Scenario.army("7 wolf"));
        assertThat(campaign.map()).isEqualTo(Scenario.MEADOW.map());
    }

    private static HeroesState mapped(String map) {
        return Tables.openWith(GAME, 1, "{'enemies': [[{'unit': 'goblin', 'count': 1}]], 'map': " + map + "}")
                .state();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'@.=\\n~#1'",
                "'\\r\\n@.=  \\r\\n~#1\\t\\r\\n\\r\\n'",
                "['', '@ . = ', '~ # 1\\r', ' ']",
                "'\\ufeff@.=\\r~#1'"
            })
    void aMapMeansTheSameHoweverItWasTyped(String map) {
        assertThat(mapped(map)).isEqualTo(mapped("['@.=', '~#1']"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ['@..', '.1']          | map[1]: Row 2 has 2 cells, but row 1 has 3.
            ['@..', '', '..1']     | map[1]: Row 2 has 0 cells
            ['@.x1']               | map[0]: Row 1 holds
            ['...1']               | map: The map needs one @
            ['@..1', '@...']       | map[1]: The map needs one @
            ['@...']               | map: The map needs one 1
            ['@.1.2']              | enemies: The map has an army 2 on e1
            ['@.', '.1']           | map[1]: Army 1 on b2 touches the start.
            ['@.#1']               | map[0]: Army 1 on d1 cannot be reached.
            """)
    void aMapThatCannotBePlayedIsRefusedWithItsRow(String map, String complaint) {
        assertThatThrownBy(() -> mapped(map)).isInstanceOf(Malformed.class).hasMessageStartingWith(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'map': '@.1'}                                 | enemies: A map of your own needs
            {'army': []}                                   | army: Expected 1 to 7 items
            {'army': [{'unit': 'wolf', 'count': 100001}]}  | army[0].count: Expected a whole number from 1 to 100000
            {'army': [{'unit': 'wolfe', 'count': 1}]}      | army[0].unit: Unknown value
            """)
    void otherBadOptionsAreRefusedWithTheirField(String options, String complaint) {
        assertThatThrownBy(() -> Tables.openWith(GAME, 1, options))
                .isInstanceOf(Malformed.class)
                .hasMessageStartingWith(complaint);
    }

    @Test
    void aMapOfTwentySevenRowsIsTooLarge() {
        assertThatThrownBy(() -> mapped("'@.1" + "\\n...".repeat(26) + "'"))
                .hasMessage("map: A map has 1 to 26 rows, but this one has 27.");
    }

    @Test
    void theRulesPageHasEachUnitsFigures() throws IOException {
        var rows = Stream.of(Unit.values())
                .map(unit -> "| `%s` | %d | %d |"
                        .formatted(unit, unit.squad(1).health(), unit.squad(1).damage()))
                .toList();
        assertThat(Files.readString(Path.of("docs/games/heroes-of-code.md"))).contains(rows);
    }

    @ParameterizedTest
    @CsvSource({"@ = = . 1, 25", "@ ~ ~ . 1, 55"})
    void aWinsScoreIsItsTravelTimeAndItsLosses(String map, int score) {
        // The ogre outlasts one blow, and kills one archer.
        var table = HeroesTable.on(map, "15 archer", "1 ogre").play("move-army e1", "attack 1", "attack 1");

        assertThat(table.position().result().orElseThrow().scores()).contains(List.of(score));
    }
}
