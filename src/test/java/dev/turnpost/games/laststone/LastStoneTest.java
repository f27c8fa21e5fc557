package dev.turnpost.games.laststone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.games.Conforming;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LastStoneTest {
    @TestFactory
    Stream<DynamicTest> conforms() {
        return Conforming.of(new LastStone(), (before, fact, after) -> {
                    if (fact instanceof LastStone.Fact.Taken taken) {
                        assertThat(after.stones()).isNotNegative().isEqualTo(before.stones() - taken.stones());
                    }
                })
                .tests();
    }
}
