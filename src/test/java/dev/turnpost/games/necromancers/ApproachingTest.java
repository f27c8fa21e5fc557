package dev.turnpost.games.necromancers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.kit.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApproachingTest {
    private static Tabletop<NecromancersState, NecromancersCommand, NecromancersEvent> land(
            String enemy, String... piles) {
        return Tabletop.open(
                new Necromancers(),
                2,
                Map.of(
                        "setup",
                        Map.of(
                                "pillars", List.of(piece(1, "a1"), piece(2, "t14")),
                                "necromancers", List.of(piece(1, "c3"), piece(2, enemy)),
                                "piles",
                                        Stream.of(piles)
                                                .map(cell -> Map.of("cell", cell, "resource", "bones", "amount", 10))
                                                .toList())));
    }

    private static Map<String, Object> piece(int seat, String cell) {
        return Map.of("seat", seat, "kind", "warrior", "cell", cell);
    }

    @ParameterizedTest
    @CsvSource({"k3, a14 b14, e3", "k3, e4 a14, e4", "k3, e3, e2", "e3, e3, e3", "d4, a14, d4"})
    void itGoesAsFarAsItCanAndTakesAPileOnTheWayUnlessThatIsTheLast(String goal, String piles, String reached) {
        assertThat(land("s13", piles.split(" "))
                        .play("approach warrior " + goal)
                        .story())
                .contains("Seat 1's warrior moves from c3 to " + reached + ".");
    }

    @ParameterizedTest
    @CsvSource({
        "h3, k3, 'An enemy is near, on h3'",
        "c6, c1, 'An enemy is near, on c6'",
        "s13, c3, Your warrior has arrived",
        "s13, z9, There is no cell"
    })
    void itIsRefusedNearAnEnemyAndAtTheGoal(String enemy, String goal, String reason) {
        assertThat(land(enemy, "a14").refusal("approach warrior " + goal)).startsWith(reason);
    }
}
