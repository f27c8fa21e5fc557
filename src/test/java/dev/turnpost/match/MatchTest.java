package dev.turnpost.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.seating.Starting;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The aggregate's rules that are hard to reach over HTTP. */
class MatchTest {
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
    private static final List<PlayerId> PEOPLE =
            Stream.of(1, 2, 3).map(i -> new PlayerId(new UUID(0, i))).toList();
    private static final Seed SEED = new Seed("ab".repeat(32));

    private static Match create(Game<?, ?, ?> game, Chair... chairs) {
        var request = new Seating.Request(
                game, PEOPLE.get(0), List.of(chairs), Map.of(), Visibility.PUBLIC, false, Optional.empty());
        return Seating.create(new MatchId("m"), request, SEED, NOW).after();
    }

    private static Match started(Game<?, ?, ?> game, int people) {
        return Starting.start(
                        create(
                                game,
                                PEOPLE.stream().limit(people).map(Chair::of).toArray(Chair[]::new)),
                        PEOPLE.get(0),
                        NOW)
                .after();
    }

    private static Match resign(Match match, int seat) {
        return Resignation.resign(match, PEOPLE.get(seat - 1), NOW).after();
    }

    private static Match standToTheEnd(Match from) {
        var match = from;
        while (match.room().status() == Status.RUNNING) {
            match = new CommandBatch(match.awaited().get(0), Actor.PLAYER, List.of(new SentCommand.AsJson("stand")))
                    .play(match, NOW)
                    .after();
        }
        return match;
    }

    @Test
    void resigningAloneLoses() {
        assertThat(resign(started(new HighCard(), 1), 1).room().result()).contains(Result.loss("Seat 1 has resigned."));
    }

    @Test
    void aSeatThatWasGivenUpCannotWinAndTheNextBestDoes() {
        var match = started(new HighCard(), 3);
        var fair = standToTheEnd(match).room().result().orElseThrow();
        assertThat(fair.winners()).hasSize(1);
        // Resigning takes a version and so changes the dice, so the same result is judged again with its winner gone.
        var leaver = fair.winners().get(0);
        var judged =
                Resignation.withoutLeavers(fair, resign(match, leaver.number()).room());
        var scores = fair.scores().orElseThrow();
        var second = scores.stream().sorted().toList().get(1);
        assertThat(judged.winners()).containsExactly(Seat.atIndex(scores.indexOf(second)));
    }

    @Test
    void withNoPersonLeftTheMatchEnds() {
        var match = resign(resign(started(new HighCard(), 3), 1), 2);
        assertThat(match.awaitedBots()).containsExactly(new Seat(1), new Seat(2));
        assertThat(standToTheEnd(match).room().result().orElseThrow().winners()).containsExactly(new Seat(3));
        assertThat(resign(match, 3).room().result().orElseThrow().outcome()).isEqualTo(Result.Outcome.LOSS);
    }

    @Test
    void twoPartnersAreNoDuel() {
        var cooperative = new HighCard() {
            @Override
            public About about() {
                return new About("high-card", "High Card", "", 1, 4, About.Mode.COOPERATIVE, 1);
            }
        };
        var match = resign(started(cooperative, 2), 1);
        assertThat(match.room().status()).isEqualTo(Status.RUNNING);
        assertThat(match.room().rated()).isFalse();
        assertThat(resign(match, 2).room().result().orElseThrow().outcome()).isEqualTo(Result.Outcome.LOSS);
    }

    @Test
    void aMatchIsAbortedAtItsTenThousandthEntry() {
        var match = create(new HighCard(), Chair.of(PEOPLE.get(0)), Chair.OPEN);
        while (match.room().status() == Status.OPEN) {
            match = (match.version() % 2 == 1
                            ? Seating.join(match, PEOPLE.get(1), NOW)
                            : Seating.leave(match, PEOPLE.get(1), NOW))
                    .after();
        }
        assertThat(match.version()).isEqualTo(10_000);
        assertThat(match.room().status()).isEqualTo(Status.ABORTED);
    }

    @Test
    void anEntryOutOfOrderIsAnError() {
        var change = Starting.start(create(new HighCard(), Chair.of(PEOPLE.get(0))), PEOPLE.get(0), NOW);
        assertThatThrownBy(() -> change.after().after(change.entries().get(0), MatchHistory.NONE))
                .hasMessageContaining("cannot follow");
    }
}
