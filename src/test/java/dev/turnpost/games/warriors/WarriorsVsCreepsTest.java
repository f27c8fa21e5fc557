package dev.turnpost.games.warriors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.Suite;
import dev.turnpost.games.Conforming;
import dev.turnpost.games.Tables;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.presentation.WarriorsText;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Malformed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarriorsVsCreepsTest {
    private static final Conforming<WarriorsState, WarriorsCommand, WarriorsEvent> KIT = Conforming.of(
                    WarriorsTable.GAME, (before, fact, after) -> allIsAccountedFor(after))
            .withPlayouts(3);

    @TestFactory
    Stream<DynamicTest> conforms() {
        return Stream.concat(
                KIT.tests(),
                KIT.withOptions(Map.of("pace", "postal", "difficulty", "normal"))
                        .withPlayouts(2)
                        .tests());
    }

    @TestFactory
    @Tag(Suite.LONG)
    Stream<DynamicTest> conformsInALongAndInAHardMission() {
        // Random play dies early, so a tough bomb and a head start in kills let it reach refills and overdrives too.
        var lateGame = Map.of("mission", "long-road", "bombHealth", 20, "setup", Map.of("kills", 70));
        return Stream.of(lateGame, Map.of("difficulty", "hard"))
                .flatMap(options -> KIT.withOptions(options).withPlayouts(1).tests());
    }

    private static void allIsAccountedFor(WarriorsState mission) {
        var supply = mission.supply();
        var stacks = mission.warriors().stream()
                .flatMap(warrior -> warrior.line().stream())
                .toList();
        var cards = Stream.of(
                Stream.of(supply.deck(), supply.offer(), supply.discards()),
                mission.warriors().stream().map(Warrior::hand),
                stacks.stream().map(Stack::cards));
        assertThat(cards.flatMap(lists -> lists.flatMap(List::stream)).sorted().toList())
                .hasSize(96)
                .isEqualTo(Card.deck());

        var drawn = mission.pending()
                .action()
                .filter(action -> action.slot().isEmpty())
                .flatMap(Action::damage);
        var damage = Stream.of(
                supply.damageDeck().stream(),
                supply.damageDiscards().stream(),
                stacks.stream().flatMap(stack -> stack.cover().stream()),
                drawn.stream());
        assertThat(damage.flatMap(each -> each).sorted().toList()).hasSize(43).isEqualTo(Damage.deck());

        var cells = Lists.plus(
                Lists.concat(
                        mission.field().creeps(),
                        mission.warriors().stream().map(Warrior::cell).toList()),
                mission.field().bomb());
        assertThat(cells.stream().filter(mission.map()::contains).distinct().count())
                .as("one thing to a cell")
                .isEqualTo(cells.size());
    }

    private static WarriorsState opened(int seats, String options) {
        return Tables.openWith(WarriorsTable.GAME, seats, options).state();
    }

    @ParameterizedTest
    @CsvSource({"school, 10", "long-road, 16"})
    void aMissionStartsAtTheSchoolWithACreepOnEachPlatform(String name, int platforms) {
        var mission = opened(4, "{'mission': '" + name + "'}");
        assertThat(mission.field().creeps())
                .hasSize(platforms)
                .isEqualTo(mission.map().find('P'));
        assertThat(mission.map().find('S'))
                .contains(mission.field().bomb())
                .containsAll(mission.warriors().stream().map(Warrior::cell).toList());
        assertThat(mission.warriors()).allMatch(warrior -> warrior.facing() == Facing.EAST);
        assertThat(mission.field().bombHealth()).isEqualTo(7);
    }

    @Test
    void aSetUpPlacesEverythingAndStillOpensWithTheDoubleDraft() {
        var mission = opened(1, """
                {'map': '\\r\\n. . P \\r\\n. R .\\r\\n\\r\\n', 'bombHealth': 2, 'setup': {'bomb': 'a1', 'creeps': ['c2', 'a2'], 'kills': 15,
                 'warriors': [{'cell': 'b1', 'facing': 'south', 'slots': [[], ['aimbot', 'memory-core'], [], [], [], []]}]}}""");
        assertThat(new WarriorsText(mission).write())
                .contains(
                        "Round 1 of 60, draft. Kills: 15. Doom tracker: 2 of 2. Draft timer: off.",
                        "    a  b  c\n 1  B  1v P\n 2  x  R  x\n",
                        "2 memory-core (computer), power 2. Turn left, right or around. As first player, see 2 more in the draft.",
                        "Schematic flare (ready)");
        assertThat(mission.supply().offer()).hasSize(12);
        allIsAccountedFor(mission);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'map': ['SSR', 'S.']}                         | map[1]: Row 2 has 2 cells, but row 1 has 3.
            {'map': ['SSR', 'S#.']}                        | map[1]: Row 2 holds
            {'map': 'SSR........................'}         | map[0]: Row 1 has 27 cells
            {'map': ''}                                    | map: A map has 1 to 26 rows
            {'map': 'SS.'}                                 | map: The map needs a repair pad
            {'map': 'S.R'}                                 | map: The map needs a free school cell
            {'bombHealth': 21}                             | bombHealth: Expected a whole number from 1 to 20
            {'mission': 'long-rode'}                       | mission: Unknown value
            {'draftTimer': 'PT0S'}                         | draftTimer: Expected a duration from
            {'setup': {'bomb': 'm1'}}                      | setup.bomb: There is no cell m1: the map runs from a1 to l6.
            {'setup': {'bomb': 'a1', 'creeps': ['a1']}}    | setup.creeps[0]: A cell holds one thing
            {'setup': {'warriors': [{}, {}]}}              | setup.warriors: The match has 1 seat, but this lists 2 warriors.
            {'setup': {'warriors': [{'slots': [[]]}]}}     | setup.warriors[0].slots: Expected 6 items
            {'setup': {'warriors': [{'slots': [[], ['blaze', 'speed'], [], [], [], []]}]}} | setup.warriors[0].slots[1]: A stack holds up to 3 cards of one element.
            {'setup': {'warriors': [{'slots': [['blaze', 'blaze', 'blaze'], ['blaze', 'blaze', 'blaze'], ['blaze', 'blaze', 'blaze'], [], [], []]}]}} | setup.warriors[0].slots[2]: There are only 8 copies of blaze.
            """)
    void optionsThatCannotBePlayedAreRefusedWithTheirField(String options, String complaint) {
        assertThatThrownBy(() -> opened(1, options))
                .isInstanceOf(Malformed.class)
                .hasMessageStartingWith(complaint);
    }

    @Test
    void theRulesPageNamesEveryCard() throws IOException {
        var names = Stream.of(Card.values(), Damage.values(), Schematic.values())
                .flatMap(Stream::of)
                .map(card -> "`" + card + "`")
                .toList();
        assertThat(Files.readString(Path.of("docs/games/warriors-vs-creeps.md")))
                .contains(names);
    }
}
