package dev.turnpost.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.Suite;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.laststone.LastStone;
import dev.turnpost.games.sealedbids.SealedBids;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The kit passes sound games, and fails each broken one for its own fault. */
class ConformanceTest {
    static Stream<Game<?, ?, ?>> sound() {
        return Stream.of(new SealedBids(), new HighCard());
    }

    @ParameterizedTest
    @MethodSource("sound")
    void aSoundGameConforms(Game<?, ?, ?> game) {
        assertThat(Conformance.of(game).withMatches(Suite.size(3, 30)).check().findings())
                .map(Finding::text)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.turnpost.kit.BrokenGames#all")
    @Tag(Suite.LONG)
    void aBrokenGameFailsWithTheShortestMatchThatShowsIt(BrokenGames.Broken broken) {
        var findings = Conformance.of(broken.game())
                .withMatches(broken.rule() == Rule.NEVER_ENDS ? 1 : 6)
                .withFrames(12)
                .check()
                .findings();
        assertThat(findings)
                .filteredOn(finding -> finding.rule() == broken.rule())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.commands()).as(finding.text()).isEqualTo(broken.commands());
                    assertThat(finding.seats()).isLessThanOrEqualTo(2);
                });
    }

    @Test
    void everyRuleHasABrokenGameAndABrokenInvariantIsFound() {
        assertThat(Lists.plus(Lists.map(BrokenGames.all(), BrokenGames.Broken::rule), Rule.INVARIANT))
                .containsOnly(Rule.values());
        var kit = Conformance.of(new LastStone())
                .withMatches(1)
                .withInvariant(
                        (before, fact, after) -> assertThat(after.stones()).isGreaterThan(6));
        assertThatThrownBy(kit::assertKept)
                .hasMessageContainingAll("own invariant", "2 seats and 2 commands", "2. Seat 2 sends \"remove 3\".");
    }

    @Test
    void theReservedNamesAreThoseOfEveryMatch() {
        assertThat(Description.RESERVED_COMMANDS)
                .containsExactlyInAnyOrderElementsOf(
                        Lists.plus(Codec.of(MatchCommand.class).names(), Notation.print(new Secrets.Hidden())));
        assertThat(Description.RESERVED_EVENTS)
                .containsExactlyInAnyOrderElementsOf(Codec.of(MatchEvent.class).names());
    }
}
