package dev.turnpost.games.teawars;

import static dev.turnpost.games.teawars.TeaWarsTable.atDawn;
import static dev.turnpost.games.teawars.TeaWarsTable.cards;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnOpeningTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the plantation pays P + 1, the owner draws W | 0                                | 2 : 1
            at higher levels                             | 0 W3 P3                          | 4 W3 P3 : 3
            the shop pays for each worker                | 0 S3 guard guard                 | 6 S3 guard guard : 1
            a canteen pays nothing with one worker       | 0 canteen guard                  | 2 canteen guard : 1
            and 1 with two                               | 0 canteen guard guard            | 3 canteen guard guard : 1
            drying sheds add up                          | 0 drying-shed drying-shed        | 4 drying-shed drying-shed : 1
            a teahouse pays P                            | 0 P3 teahouse                    | 7 P3 teahouse : 1
            a bunkhouse pays Pr                          | 0 bunkhouse guard guard          | 4 bunkhouse guard guard : 1
            libraries draw                               | 0 library library                | 2 library library : 3
            a picker pays 1                              | 0 picker                         | 3 picker : 1
            a taster pays W                              | 0 W2 taster                      | 4 W2 taster : 2
            a foreman pays half of B, rounded up         | 0 well well portal foreman       | 4 well well portal foreman : 1
            a merchant counts the hand before the draw   | 0 merchant : theft theft theft theft theft | 3 merchant : 6
            a nephew is charged after the pay            | 0 nephew                         | 1 nephew : 1
            a nephew is a worker for the shop            | 0 S3 nephew                      | 3 S3 nephew : 1
            draws stop at ten                            | 0 W3 : theft theft theft theft theft well well well audit | 2 W3 : 10
            """)
    void theEstateWorks(String rule, String before, String after) {
        assertThat(atDawn("", before, "6").show(1)).isEqualTo(after);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            siesta         | 5 drying-shed nephew           | 5 drying-shed nephew : 0
            siesta         | 5 canteen                      | 7 canteen : 1
            drought        | 5 P3 teahouse                  | 8 P3 teahouse : 1
            drought        | 5 well                         | 7 well : 1
            tax            | 5 well portal guard            | 4 well portal guard : 1
            tax            | 1 well portal guard            | 2 well portal guard : 1
            wildfire       | 5 portal drying-shed portal    | 8 portal drying-shed : 1
            wildfire       | 5 well portal                  | 7 well portal : 1
            wildfire       | 5                              | 7 : 1
            strike         | 5 S2 drying-shed picker nephew | 8 S2 drying-shed picker nephew : 1
            rats           | 5 : theft theft theft well well | 7 : 4
            fair-weather   | 5 P3                           | 12 P3 : 1
            migration      | 5                              | 7 : 1
            idol-of-plenty | 5                              | 7 : 2
            idol-of-calm   | 5 : theft theft theft theft theft well well well audit audit | 7 : 11
            """)
    void anEventComesBeforeTheEstate(String event, String before, String after) {
        assertThat(atDawn(event, before, "6").show(1)).isEqualTo(after);
    }

    @Test
    void aSiestaAllowsOnlyBuildingAndHiringEvenAfterACanteenIsBuilt() {
        var garden = atDawn("siesta", "20 portal picker : canteen guard theft idol-of-plenty", "6");
        assertThat(garden.table.legal()).containsExactly("build canteen", "hire guard", "end-turn");
        assertThat(garden.play("build canteen").refusal("fire picker"))
                .isEqualTo("In a siesta you may only build, hire and end-turn.");
        assertThat(atDawn("siesta", "20 canteen portal picker : theft", "6")
                        .table
                        .legal())
                .contains("fire picker", "portal theft", "trick theft 2", "upgrade shop");
    }

    @Test
    void migrationMovesTheNewestWorkerToTheNextPlanterWithRoom() {
        var garden = atDawn("migration", "5 picker guard", "5 taster taster", "5 foreman", "5");
        assertThat(List.of(garden.show(1), garden.show(3), garden.show(4)))
                .containsExactly("8 picker : 1", "5 foreman guard : 0", "5 : 0");
    }

    @Test
    void migrationOntoFullEstatesDiscardsTheWorker() {
        var garden = atDawn("migration", "5 guard", "5 taster taster");
        assertThat(garden.show(1)).isEqualTo("7 : 1");
        assertThat(garden.table.state().discards()).containsExactly(Card.GUARD);
    }

    @Test
    void frostTakesEverybodysOwnPlantationLevel() {
        var garden = atDawn("frost", "5", "5 P3", "1 P2");
        assertThat(Stream.of(1, 2, 3).map(seat -> garden.planter(seat).gold())).containsExactly(6, 2, 0);
        assertThat(garden.planter(3).status())
                .returns(true, PlanterStatus::fallen)
                .returns(false, PlanterStatus::ruined);
    }

    @Test
    void plaguesPassARuinedPlanterBy() {
        Function<String, TeaWarsTable> ruined =
                plague -> TeaWarsTable.at(TeaWarsTable.described(plague, "5 guard", "3", "5")
                        .withStatus(new Seat(2), status -> status.afterFall(true))
                        .with(CurrentTurn.of(Seat.FIRST, CurrentTurn.Stage.BEFORE)));
        assertThat(ruined.apply("frost").show(2)).isEqualTo("3 : 0");
        assertThat(ruined.apply("migration").show(3)).isEqualTo("5 guard : 0");
    }

    @Test
    void calmWaitsOutFairWeatherAndThenSparesEverybodyOnce() {
        var garden = atDawn("idol-of-calm drought fair-weather drought frost drought frost", "5", "5")
                .play("idol idol-of-calm; end-turn; end-turn");
        assertThat(garden.planter(1).gold()).isEqualTo(10);
        assertThat(garden.play("end-turn; end-turn").table.story())
                .contains("Thanks to the idol-of-calm, frost has no effect.");
        assertThat(garden.planter(2).gold()).isEqualTo(5);
        assertThat(garden.play("end-turn; end-turn").planter(2).gold()).isEqualTo(4);
    }

    @Test
    void anyFallBelowOneGoldSkipsOnlyTheNextEvent() {
        var garden = atDawn("tax drought drought drought", "1 well", "5").play("end-turn; end-turn");
        assertThat(garden.table.story()).contains("Seat 1's turn begins, without an event.");
        assertThat(garden.play("end-turn; end-turn").table.story()).contains("Seat 1 reveals drought.");
    }

    @Test
    void anEmptyDeckIsRefilledFromTheDiscardsAndThenDrawsStop() {
        var valley = TeaWarsTable.described("", "5 W3", "5")
                .withDeck(Pile.of(cards("well")), cards("theft"))
                .with(CurrentTurn.of(Seat.FIRST, CurrentTurn.Stage.BEFORE));
        assertThat(TeaWarsTable.at(valley).planter(1).hand().cards()).containsExactly(Card.WELL, Card.THEFT);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            most gold            | 7    | 10 | 2
            then the most levels | 8 S2 | 10 | 1
            then it is shared    | 8    | 10 | 1 2
            """)
    void theGameEndsWhenAnEventIsDueAndNoneIsLeft(String rule, String first, String second, String winners) {
        var garden = atDawn("tax", first, second);
        assertThat(garden.table.position().result()).isEmpty();
        var result = garden.play("end-turn").table.position().result().orElseThrow();
        assertThat(result.winners().stream().map(Seat::toString).collect(joining(" ")))
                .isEqualTo(winners);
        assertThat(result.scores().orElseThrow().get(1)).isEqualTo(10);
    }
}
