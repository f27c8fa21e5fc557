package dev.turnpost.games.adjacentlands;

import static dev.turnpost.games.adjacentlands.Diagrams.assertBoard;
import static dev.turnpost.games.adjacentlands.Diagrams.board;
import static dev.turnpost.games.adjacentlands.Diagrams.start;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacingTest {
    @Test
    void onItsFirstTurnEachSeatPlacesBesideItsCastle() {
        var table = start();
        assertThat(table.refusal("place-peasant e2 e3"))
                .isEqualTo(
                        "On your first turn each peasant must touch your castle, and e3 does not. Choose from d1, e2 and f1.");
        assertThat(table.play("place-peasant d1 e2").refusal("place-peasant e8 e7"))
                .contains("first turn");
        assertBoard(table.play("place-peasant f8", "place-peasant e3 e4"), """
                 P . . . . . . .
                C P P P . . . . c
                 . . . . . . . p
                """);
    }

    @Test
    void aPairIsListedOnceAndAcceptedInEitherOrder() {
        var table = board("C . . . . . . . c");
        assertThat(table.legal()).contains("place-peasant e2 e3").doesNotContain("place-peasant e3 e2");
        assertBoard(table.play("place-peasant e3 e2"), "C P P . . . . . c");
    }

    @Test
    void aChainRecruitsAlongItsLengthIfItHoldsAPeasantOrTheCastle() {
        assertBoard(board("C . . P W R . . c").play("place-peasant e7"), "C . . P W R P . c");
        assertBoard(board("C W . . . . . . c").play("place-peasant e3"), "C W P . . . . . c");
    }

    @Test
    void warriorsAndPriestsByThemselvesRecruitNobody() {
        assertThat(board("C . . . W R . . c").refusal("place-peasant e7"))
                .endsWith("the chain beside e7 holds neither.");
    }

    @Test
    void anEnemyPeasantMakesNoChain() {
        assertThat(board("C . . p W . . . c").refusal("place-peasant e6")).contains("holds neither");
    }

    @Test
    void theFirstPeasantCanLinkALoneWarriorForTheSecond() {
        assertBoard(board("C . W . . . . . c").play("place-peasant e2 e4"), "C P W P . . . . c");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "place-peasant e2|A new piece needs an empty cell, and e2 is taken.",
                "place-peasant e3 e9|A new piece needs an empty cell, and e9 is taken.",
                "place-peasant e2 e3|A new piece needs an empty cell, and e2 is taken.",
                "place-peasant e3 e3|the two peasants need different cells",
                "place-peasant e5|e5 touches none of your pieces",
                "place-peasant e3 e6|e6 touches none of your pieces",
                "place-peasant e6 e3|e6 touches none of your pieces",
                "place-warrior e3|A warrior needs 2 free peasants; you have 1.",
                "place-priest e3|A priest needs 3 free peasants; you have 1.",
                "pass|You may pass only when nothing else is legal"
            })
    void aRefusalNamesTheRule(String command, String reason) {
        assertThat(board("C P . . . . . . c").refusal(command)).contains(reason);
    }

    @Test
    void peasantsFeedFromAnywhereButOnlyOnce() {
        var table = board("C . P . P . P . c").play("place-warrior e2", "place-peasant e8");
        assertThat(table.refusal("place-warrior e4")).endsWith("you have 1.");
        assertBoard(board("C . P . P . P . c").play("place-priest e2"), "C R P . P . P . c");
    }

    @Test
    void nobodyStarvesInAShortage() {
        var table = board("C W R . . . . . c");
        assertThat(table.refusal("place-warrior e4")).contains("you have none, and are 5 short");
        assertBoard(table.play("place-peasant e4", "place-peasant e8"), "C W R P . . . p c");
    }
}
