package dev.turnpost.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeedTest {
    private static final Seed SEED = new Seed("00".repeat(31) + "01");

    @Test
    void rollsMatchAnIndependentImplementation() {
        var dice = SEED.dice(7);
        assertThat(IntStream.range(0, 8).map(i -> dice.below(6))).containsExactly(2, 5, 0, 2, 1, 2, 4, 4);
        assertThat(SEED.hash()).isEqualTo("ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5");
    }

    @Test
    void eachVersionHasDiceOfItsOwn() {
        assertThat(IntStream.range(1, 50).map(version -> SEED.dice(version).below(Integer.MAX_VALUE)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aBoundThatDividesTheWordsBadlyIsStillFair() {
        // Taking remainders alone would put 3 of 4 rolls under two thirds of this bound.
        int bound = 3 << 29;
        var dice = SEED.dice(1);
        assertThat(IntStream.range(0, 3000)
                        .filter(i -> dice.below(bound) < 1 << 30)
                        .count())
                .isBetween(1900L, 2100L);
    }

    @Test
    void printingASeedDoesNotTellIt() {
        assertThat(SEED.toString()).doesNotContain(SEED.hex());
    }
}
