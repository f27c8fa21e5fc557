package dev.turnpost.match;

import static dev.turnpost.match.Ledger.people;
import static dev.turnpost.match.Ledger.person;
import static dev.turnpost.match.Proposal.Kind.ABORT;
import static dev.turnpost.match.Proposal.Kind.DRAW;
import static dev.turnpost.match.Proposal.Kind.TAKEBACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.turnpost.games.adjacentlands.AdjacentLands;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConsentTest {
    private final Ledger duel = Ledger.of(new AdjacentLands(), people(2));

    private static void refusedAs(Cause cause, String words, Runnable attempt) {
        var refusal = catchThrowableOfType(Refusal.class, attempt::run);
        assertThat(refusal).hasMessageContaining(words);
        assertThat(refusal.cause()).isEqualTo(cause);
    }

    @Test
    void aTakebackUndoesTheProposersLastMoveAndTheAnswerAndTheLogGrows() {
        duel.play(1, "place-peasant d1").play(2, "place-peasant d8").propose(1, TAKEBACK);
        assertThat(duel.match().position()).isEqualTo(duel.past().at(4).position());

        duel.accept(2);

        assertThat(duel.match().version()).isEqualTo(6);
        assertThat(duel.match().position()).isEqualTo(duel.past().at(2).position());
        assertThat(duel.match().talks().open()).isEmpty();
        refusedAs(Cause.STALE, "moved on", () -> duel.match().requireFresh(new Seat(2), 5));
    }

    @Test
    void takebacksInARowGoFurtherBackUntilNothingIsLeft() {
        var solo = Ledger.of(new AdjacentLands(), List.of(Chair.of(person(1)), Chair.of(BotLevel.RANDOM)));
        solo.play(1, "place-peasant d1")
                .play(2, "place-peasant d8")
                .play(1, "place-peasant e2")
                .play(2, "place-peasant e8");

        assertThat(solo.propose(1, TAKEBACK).match().position())
                .isEqualTo(solo.past().at(4).position());
        assertThat(solo.propose(1, TAKEBACK).match().position())
                .isEqualTo(solo.past().at(2).position());
        refusedAs(Cause.ILLEGAL_COMMAND, "no move to take back", () -> solo.propose(1, TAKEBACK));
    }

    @Test
    void aTakebackRestartsTheClockEvenOfTheTurnUnderWay() {
        var table = Ledger.of(new HighCard(), people(2)).play(1, "raise").pass(Duration.ofDays(2));

        table.propose(1, TAKEBACK).accept(2);

        assertThat(Lists.map(Seat.all(2), seat -> Clocks.deadline(table.match(), seat)))
                .containsOnly(Optional.of(table.now.plus(Duration.ofDays(6))));
    }

    @Test
    void aTakebackNeverCrossesARollOfAnybodys() {
        var table = Ledger.of(new HighCard(), people(2)).play(1, "raise").play(2, "redraw");

        refusedAs(Cause.ILLEGAL_COMMAND, "earliest version that can return is 4", () -> table.propose(1, TAKEBACK));
        refusedAs(Cause.ILLEGAL_COMMAND, "cross a roll", () -> table.propose(2, TAKEBACK));
        refusedAs(
                Cause.ILLEGAL_COMMAND,
                "nothing to take back",
                () -> table.consent().propose(person(1), TAKEBACK, Optional.of(4)));
        assertThat(table.play(2, "raise").propose(2, TAKEBACK).accept(1).match().position())
                .isEqualTo(table.past().at(4).position());
    }

    @Test
    void aProposalNeedsEveryOtherPersonAndLapsesAtTheNextCommand() {
        var table = Ledger.of(new HighCard(), people(3)).propose(1, DRAW).accept(2);
        assertThat(table.match().talks().open().get(0).awaiting()).containsExactly(new Seat(3));
        refusedAs(Cause.NOT_YOUR_TURN, "your own", () -> table.accept(1));

        table.play(2, "raise");

        refusedAs(Cause.STALE, "no longer open", () -> table.accept(3));
        refusedAs(Cause.NOT_FOUND, "no proposal 2", () -> table.consent().accept(person(3), 2));
        assertThat(table.propose(3, DRAW)
                        .accept(1)
                        .accept(2)
                        .match()
                        .room()
                        .result()
                        .orElseThrow()
                        .outcome())
                .isEqualTo(Result.Outcome.DRAW);
    }

    @Test
    void proposingWhatIsOnTheTableAgreesToItAndAnAbortIsNotRated() {
        assertThat(duel.propose(1, ABORT).propose(1, ABORT).match().version()).isEqualTo(3);

        var room = duel.propose(2, ABORT).match().room();

        assertThat(room.status()).isEqualTo(Status.ABORTED);
        assertThat(room.ratings()).isEmpty();
    }

    @Test
    void aBotAgreesToAnAbortButNotToADrawUnlessItOnlyStandsIn() {
        var solo = Ledger.of(new AdjacentLands(), List.of(Chair.of(person(1)), Chair.of(BotLevel.RANDOM)));
        assertThat(solo.propose(1, DRAW).match().room().status()).isEqualTo(Status.RUNNING);
        assertThat(solo.match().talks().open()).isEmpty();
        assertThat(solo.propose(1, ABORT).match().room().status()).isEqualTo(Status.ABORTED);

        var three =
                Ledger.of(new HighCard(), people(3)).resign(3).propose(1, DRAW).accept(2);
        assertThat(Lists.map(
                        three.match().room().ratings(), change -> change.after().value()))
                .containsExactly(1624, 1624, 1253);
        refusedAs(
                Cause.ILLEGAL_COMMAND,
                "cannot be drawn",
                () -> Ledger.of(new HighCard(), people(1)).propose(1, DRAW));
    }

    @Test
    void aSeatCannotFillTheLogWithProposals() {
        for (int n = 1; n <= 100; n++) {
            duel.propose(1, DRAW).add(duel.consent().decline(person(1), n));
        }
        refusedAs(Cause.RATE_LIMITED, "100 proposals", () -> duel.propose(1, DRAW));
        assertThat(duel.propose(2, DRAW).match().talks().open()).hasSize(1);
    }
}
