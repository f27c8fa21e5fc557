package dev.turnpost.plans;

import static dev.turnpost.match.TestMatch.people;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.log.Actor;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Notation;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private final TestMatch table = TestMatch.of(new HighCard(), people(2));

    private Plan.Outcome follow(String steps) throws IOException {
        return follow(table, Seat.FIRST, read(steps));
    }

    private static Plan.Outcome follow(TestMatch match, Seat seat, Plan plan) {
        var others = new OthersMoves(
                match.match().game(),
                () -> match.history().at(2).position(),
                match.entries.subList(2, match.entries.size()),
                seat);
        return plan.follow(match.match(), others, match.now);
    }

    @ParameterizedTest
    @CsvSource({
        "place-peasant e2 d1, true",
        "place-peasant d1 f1, false",
        "place-peasant d1, false",
        "move a1 a2, false"
    })
    void aStepAnswersWhateverHasTheSameEffect(String after, boolean fits) {
        var lands = Catalogue.installed().get("adjacent-lands");
        var match = TestMatch.of(lands, people(2)).play(1, "place-peasant d1 e2");

        var outcome = follow(
                match, new Seat(2), PlanJson.read(lands, List.of(Map.of("after", after, "play", "place-peasant e8"))));

        assertThat(played(outcome)).isEqualTo(fits ? List.of("place-peasant e8") : List.of());
    }

    @Test
    void aStepIsRepeatedBeforeThoseAfterIt() throws IOException {
        var first = follow("[{'play': 'raise', 'repeat': 2, 'then': [{'play': 'stand'}]}]");
        var second = follow(table.add(first.change()), Seat.FIRST, first.rest());

        assertThat(played(second)).containsExactly("raise");
        assertThat(PlanJson.json(second.rest())).containsExactly(Map.of("play", List.of("stand")));
    }

    private Plan read(String steps) throws IOException {
        return PlanJson.read(new HighCard(), new ObjectMapper().readValue(steps.replace('\'', '"'), List.class));
    }

    private static List<String> played(Plan.Outcome outcome) {
        return Lists.map(outcome.change().entries(), entry -> Notation.print(entry.command()));
    }

    @Test
    void theFirstStepThatFitsAllOfTheOthersCommandsPlaysItsFirstLegalAlternative() throws IOException {
        table.play(2, "raise").play(2, "stand");

        var outcome = follow("""
                [{'after': 'raise', 'play': 'redraw'},
                 {'after': ['Raise', 'STAND'], 'play': ['raise; raise; raise', 'raise; raise', 'stand'], 'then': [{'play': 'stand'}]},
                 {'play': 'redraw'}]""");

        assertThat(played(outcome)).containsExactly("raise", "raise");
        assertThat(outcome.change().entries()).allMatch(entry -> entry.by() == Actor.PLAN);
        assertThat(PlanJson.json(outcome.rest())).containsExactly(Map.of("play", List.of("stand")));
    }

    @Test
    void aPlanIsDroppedWithItsReason() throws IOException {
        table.play(2, "stand");

        assertThat(follow("[{'after': 'raise', 'play': 'stand'}]").dropped())
                .contains("Your plan was dropped: no step answers \"stand\".");
        assertThat(follow("[{'play': 'raise; raise; raise'}, {'play': 'stand'}]")
                        .dropped()
                        .orElseThrow())
                .contains("none of its moves was legal", "raise twice");
        var rolled = follow("[{'play': 'redraw; stand', 'then': [{'play': 'stand'}]}]");
        assertThat(played(rolled)).containsExactly("redraw");
        assertThat(rolled.dropped().orElseThrow()).contains("a roll or a draw came before \"stand\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [{'play': 'stand', 'then': [{'play': ['raise', 'stnad']}]}] | steps[0].then[0].play[1]: Unknown command "stnad"
            [{'play': []}]                                              | steps[0].play: Expected 1 to 20
            [{'play': 'stand', 'repeat': 51}]                           | steps[0].repeat: Expected a whole number from 1 to 50
            [{'after': 'stand'}]                                        | steps[0].play: A value is required
            [{'play': [null]}]                                          | steps[0].play[0]: Expected text
            [{'play': 'stand', 'after': '# nothing'}]                   | steps[0].after: Expected 1 to 100
            [{'play': 'stand', 'than': []}]                             | steps[0].than: Unknown field
            [null]                                                      | steps[0]: Expected an object
            """)
    void aMistakeInItsFormIsNamedWithItsPath(String steps, String message) {
        assertThatThrownBy(() -> read(steps)).isInstanceOf(Malformed.class).hasMessageStartingWith(message);
    }
}
