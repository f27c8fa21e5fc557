package dev.turnpost.games.teawars;

import static dev.turnpost.games.teawars.TeaWarsTable.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.Conforming;
import dev.turnpost.games.Tables;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Malformed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeaWarsTest {
    @TestFactory
    Stream<DynamicTest> conforms() {
        var usual = Conforming.of(GAME, (before, event, after) -> everyCardIsAccountedFor(after, 10));
        var postal = Conforming.of(
                GAME,
                (before, event, after) -> everyCardIsAccountedFor(
                        after, List.of(7, 5, 4).get(after.planters().size() - 2)));
        return Stream.concat(
                usual.tests(),
                postal.withOptions(Map.of("pace", "postal")).withPlayouts(2).tests());
    }

    private static void everyCardIsAccountedFor(TeaWarsState valley, int eventsEach) {
        var held = valley.planters().stream()
                .flatMap(planter ->
                        Lists.concat(planter.hand().cards(), planter.farm().cards()).stream());
        var events = valley.events();
        var inPlay = Stream.of(
                        held, valley.deck().cards().stream(), valley.discards().stream(), events.spentIdols().stream())
                .flatMap(each -> each)
                .sorted()
                .toList();
        var idolsTaken = events.revealed().stream()
                .filter(card -> card.kind == Card.Kind.IDOL)
                .toList();
        assertThat(inPlay)
                .hasSize(70 + idolsTaken.size())
                .isEqualTo(Lists.sorted(Lists.concat(Card.mainDeck(), idolsTaken)));
        assertThat(events.size() + events.revealed().size())
                .isEqualTo(eventsEach * valley.planters().size());
        assertThat(events.revealed().stream()
                        .allMatch(card -> Collections.frequency(events.revealed(), card) <= card.copies))
                .isTrue();
        assertThat(valley.planters().stream()
                        .allMatch(planter -> planter.gold() >= 0
                                && planter.farm().buildings().size() <= 4
                                && planter.farm().workers().size() <= 2))
                .isTrue();
    }

    @Test
    void boardsAreTakenFromTheLastSeatAndThenSeatOneOpens() {
        var table = Tabletop.open(GAME, 3, Map.of());
        assertThat(table.refusal("end-turn")).isEqualTo("First take a board, with choose-estate.");
        assertThat(table.play(3, "choose-estate darjeeling").refusal("choose-estate darjeeling"))
                .isEqualTo("No two planters share a board; take assam, ceylon or yunnan.");
        var valley = table.play(2, "choose-estate assam")
                .play(1, "choose-estate ceylon")
                .state();
        assertThat(valley.planters()).extracting(Planter::gold).containsExactly(9 + 2, 10 + 2, 12 + 4);
        assertThat(valley.planters())
                .extracting(planter -> planter.hand().size())
                .containsExactly(5 + 1, 5, 5);
        assertThat(table.seat()).isEqualTo(Seat.FIRST);
    }

    @Test
    void twoTurnsEachPassWithoutEventsAndTheIdolsComeBeforeThePlagues() {
        var table = Tabletop.open(GAME, 2, Map.of())
                .play("choose-estate assam", "choose-estate ceylon", "end-turn", "end-turn", "end-turn");
        assertThat(table.state().events().size()).isEqualTo(20);
        while (table.position().result().isEmpty()) {
            table.play("end-turn");
        }
        assertThat(table.state().events().revealed())
                .extracting(card -> card.kind)
                .isEqualTo(Lists.concat(
                        Collections.nCopies(4, Card.Kind.IDOL), Collections.nCopies(16, Card.Kind.PLAGUE)));
    }

    @Test
    void onlyTheTwoSeatsOfAPickpocketSeeTheCard() {
        var stolen = new EstateEvent.CardStolen(Seat.FIRST, new Seat(2), Optional.of(Card.WELL));
        var viewers = Stream.concat(Seat.all(3).stream().map(Viewer::at), Stream.of(Viewer.SPECTATOR));
        assertThat(viewers.map(viewer -> SeenEntry.json(
                                GAME, Sight.of(GAME, stolen, viewer).orElseThrow())
                        .toString()
                        .contains("well")))
                .containsExactly(true, true, false, false);
    }

    @Test
    void aRefusalForAMissingCardIsTheSameWhereverItIs() {
        assertThat(Stream.of("5", "5 : well", "5 well")
                        .map(rival -> TeaWarsTable.inPlay("9", rival).refusal("build well")))
                .containsOnly("Your hand has no well.");
    }

    @Test
    void aResampledValleyStillHasEveryCard() {
        Dice dice = new Random(1)::nextInt;
        var table = Tabletop.open(GAME, 4, Map.of());
        while (table.position().result().isEmpty()) {
            everyCardIsAccountedFor(table.sight().imagine(dice).state(), 10);
            table.play(dice.pick(table.legal()));
        }
    }

    @Test
    void aCardSaysInWordsWhatItGivesToday() {
        var text = TeaWarsTable.inPlay("9 P2 S3 teahouse picker taster : idol-of-plenty foreman", "5")
                .table
                .sight()
                .text();

        assertThat(text)
                .contains(
                        "Pays 3 gold a turn. Each level adds 1.",
                        "Pays 4 gold a turn. Each upgrade adds 1 for each worker.",
                        "Pays 2 gold a turn (1 for each plantation level).",
                        "Gain 4 gold (2 gold, and 1 for each plantation level).")
                .doesNotContain("×", "÷", "{");
    }

    @Test
    void theRulesPageListsEveryCardAsTheTableHasIt() throws IOException {
        var rows = Stream.of(Card.values())
                .map(card -> "| `" + card + "` | " + (card.isEvent() ? "" : card.cost + " | ") + card.copies + " | "
                        + card.text() + " |")
                .toList();
        assertThat(Files.readAllLines(Path.of("docs/games/tea-wars.md"))).containsAll(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'estate': 'assam'}                                       | []        | setup.planters[1].estate: No two planters share a board.
            {'estate': 'ceylon'}, {'estate': 'yunnan'}                | []        | setup.planters: The match has 2 seats
            {'estate': 'ceylon', 'hand': ['tax']}                     | []        | setup.planters[1].hand[0]: No plague can lie here
            {'estate': 'ceylon', 'workers': ['well']}                 | []        | setup.planters[1].workers[0]: No building can lie here
            {'estate': 'ceylon', 'hand': ['blight', 'blight', 'blight']} | []     | setup.planters[1].hand[2]: There are only 2 copies of blight.
            {'estate': 'ceylon', 'gold': -1}                          | []        | setup.planters[1].gold: Expected a whole number from 0 to 1000
            {'estate': 'ceylon'}                                      | ['theft'] | setup.events[0]: No trick can lie here
            """)
    void aSetUpThatCannotBePlayedIsRefusedWithItsField(String others, String events, String complaint) {
        var options = "{'setup': {'planters': [{'estate': 'assam'}, " + others + "], 'events': " + events + "}}";
        assertThatThrownBy(() -> Tables.openWith(GAME, 2, options))
                .isInstanceOf(Malformed.class)
                .hasMessageStartingWith(complaint);
    }
}
