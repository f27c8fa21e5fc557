package dev.turnpost.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.match.Match;
import dev.turnpost.match.Status;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedMatchesTest {
    private static final Catalogue CATALOGUE = Catalogue.installed();

    private final PackedMatches packing = new PackedMatches(CATALOGUE, () -> "a");

    @ParameterizedTest
    @ValueSource(strings = {"adjacent-lands", "heroes-of-code", "necromancers", "tea-wars", "warriors-vs-creeps"})
    void everyVersionUnpacksAsItWas(String id) {
        Dice dice = new Random(5)::nextInt;
        var game = CATALOGUE.get(id);
        var seats = TestMatch.people(id.equals("heroes-of-code") ? 1 : 2);
        var played = TestMatch.of(game, seats);
        while (played.match().version() < 80 && played.match().room().status() == Status.RUNNING) {
            played.pass(Duration.ofMillis(dice.below(9_000))).playAtRandom(dice);
        }
        if (played.match().room().status() == Status.RUNNING) {
            played.resign(1);
        }

        assertThat(Lists.concat(played.versions, played.fork(3, seats).versions))
                .allSatisfy(match -> assertThat(packing.unpack(match.id(), packing.pack(match)))
                        .contains(match));
    }

    @Test
    void bytesThatAreCutShortOrAnotherBuildsGiveNoMatch() {
        Match match = TestMatch.of(CATALOGUE.get("adjacent-lands"), TestMatch.people(2))
                .propose(1, Proposal.Kind.DRAW)
                .match();
        var bytes = packing.pack(match);

        assertThat(packing.unpack(match.id(), bytes)).contains(match);
        assertThat(new PackedMatches(CATALOGUE, () -> "b").unpack(match.id(), bytes))
                .isEmpty();
        for (int length = 0; length < bytes.length; length++) {
            assertThat(packing.unpack(match.id(), Arrays.copyOf(bytes, length))).isEmpty();
        }
    }
}
