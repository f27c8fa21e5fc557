package dev.turnpost.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.adjacentlands.AdjacentLands;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.warriors.WarriorsVsCreeps;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.ClockEvent;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.match.time.OnTimeout;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.notices.PendingNotice;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Viewer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arithmetic of clocks. Times are hours from the start. */
class ClocksTest {
    private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    private static final List<PlayerId> PEOPLE =
            Stream.of(1, 2, 3).map(i -> new PlayerId(new UUID(0, i))).toList();

    private Match match;
    private Change last;

    private static Instant hour(long hours) {
        return START.plus(Duration.ofHours(hours));
    }

    /** Ten hours a turn, and a bank of five. */
    private void start(Game<?, ?, ?> game, int people, Object options, OnTimeout onTimeout) {
        var chairs = PEOPLE.stream().limit(people).map(Chair::of).toList();
        var clock = new TimeControl(Duration.ofHours(10), Duration.ofHours(5), onTimeout);
        apply(Seating.create(
                new MatchId("m"),
                new Seating.Request(game, PEOPLE.get(0), chairs, options, Visibility.PUBLIC, true, Optional.of(clock)),
                new Seed("ab".repeat(32)),
                START));
    }

    private void start(Game<?, ?, ?> game, int people) {
        start(game, people, Map.of(), OnTimeout.AUTOPLAY);
    }

    private void apply(Change change) {
        last = change;
        match = change.after();
    }

    private void play(int hour, int seat, Actor by) {
        var legal = match.position().seenBy(Viewer.at(new Seat(seat))).legal();
        apply(new CommandBatch(new Seat(seat), by, List.of(new SentCommand.AsValue(legal.get(0))))
                .play(match, hour(hour)));
    }

    private void vacation(int hour, Integer until) {
        apply(Clocks.pause(match, PEOPLE.get(0), Optional.ofNullable(until).map(ClocksTest::hour), hour(hour)));
    }

    private List<String> strike(Instant now) {
        apply(Clocks.expire(match, now));
        return last.entries().stream()
                .flatMap(entry -> entry.events().stream())
                .map(Event::text)
                .toList();
    }

    private void assertDeadline(int seat, int hour) {
        assertThat(Clocks.deadline(match, new Seat(seat))).contains(hour(hour));
    }

    @Test
    void timePastTheTurnsOwnComesOutOfTheBankAndNoneIsSavedUp() {
        start(new AdjacentLands(), 2);
        assertDeadline(1, 15);
        assertThat(Clocks.deadline(match, new Seat(2))).isEmpty();
        play(12, 1, Actor.PLAYER);
        play(13, 2, Actor.PLAYER);
        assertDeadline(1, 13 + 10 + 3);
        play(14, 1, Actor.PLAYER);
        assertDeadline(2, 14 + 15);
    }

    @Test
    void aTurnOfSeveralCommandsHasOneClockAndOneNotice() {
        start(new HighCard(), 2);
        assertThat(PendingNotice.of(last, last.turnsBegun()))
                .extracting(PendingNotice::type)
                .containsExactly(NoticeType.YOUR_TURN, NoticeType.YOUR_TURN);
        play(4, 1, Actor.PLAYER);
        assertDeadline(1, 15);
        assertThat(PendingNotice.of(last, last.turnsBegun())).isEmpty();
    }

    @Test
    void aReminderIsDueWhenAFifthIsLeft() {
        start(new AdjacentLands(), 2);
        assertThat(Clocks.alarm(match, START)).contains(hour(12));
        assertThat(Clocks.toRemind(match, hour(12).minusMillis(1))).isEmpty();
        assertThat(Clocks.toRemind(match, hour(12))).containsExactly(Seat.FIRST);
        assertThat(Clocks.alarm(match, hour(12))).contains(hour(15));
    }

    @Test
    void aBotFinishesTheTurnAndTheThirdTimeoutRunningGivesUpTheSeat() {
        start(new AdjacentLands(), 2);
        assertThat(strike(hour(15).minusMillis(1))).isEmpty();
        assertThat(strike(hour(15))).containsExactly("Seat 1 runs out of time.");
        assertThat(strike(hour(99))).isEmpty();
        assertThat(match.awaitedBots()).containsExactly(Seat.FIRST);
        assertThatThrownBy(() -> match.actingSeat(PEOPLE.get(0))).hasMessageContaining("a bot is finishing");
        play(15, 1, Actor.BOT);
        play(15, 2, Actor.PLAYER);
        assertDeadline(1, 25);
        assertThat(strike(hour(25))).containsExactly("Seat 1 runs out of time, 2 turns in a row.");
        play(25, 1, Actor.BOT);
        play(25, 2, Actor.PLAYER);
        assertThat(strike(hour(35))).last().isEqualTo("Seat 1 has run out of time. Seat 2 wins.");
        assertThat(Clocks.alarm(match, START)).isEmpty();
    }

    @Test
    void aMoveOfThePlayersOwnBreaksTheRun() {
        start(new AdjacentLands(), 2);
        strike(hour(15));
        play(15, 1, Actor.BOT);
        play(15, 2, Actor.PLAYER);
        play(15, 1, Actor.PLAYER);
        play(15, 2, Actor.PLAYER);
        assertThat(strike(hour(25))).containsExactly("Seat 1 runs out of time.");
    }

    @Test
    void aForfeitAmongThreeHandsTheSeatToABot() {
        start(new HighCard(), 3, Map.of(), OnTimeout.FORFEIT);
        assertThat(strike(hour(15)))
                .containsExactly("Seat 1 runs out of time.", "Seat 1 is out of the match, and a bot plays on there.");
        assertThat(match.room().chair(Seat.FIRST).bot()).contains(BotLevel.STRONG);
        assertThat(strike(hour(15))).first().isEqualTo("Seat 2 runs out of time.");
    }

    @Test
    void pausingAndResumingNeverRefillsAClockOrMakesADecisionStale() {
        start(new AdjacentLands(), 2);
        int seen = match.version();
        vacation(4, 100);
        assertDeadline(1, 111);
        vacation(5, 100);
        assertThat(last.entries()).isEmpty();
        vacation(20, null);
        assertDeadline(1, 31);
        vacation(22, 30);
        vacation(23, 40);
        assertDeadline(1, 49);
        match.requireFresh(Seat.FIRST, seen);
        play(48, 1, Actor.PLAYER);
        assertThat(match.progress(Seat.FIRST).clock().bank(match.room().clock().orElseThrow()))
                .isEqualTo(Duration.ofHours(1));
    }

    @Test
    void aTurnThatBeginsDuringAVacationWaitsForItsEnd() {
        start(new AdjacentLands(), 2);
        play(1, 1, Actor.PLAYER);
        vacation(2, 50);
        play(3, 2, Actor.PLAYER);
        assertDeadline(1, 65);
    }

    @Test
    void aVacationDoesNotSaveAClockThatHasRunOut() {
        start(new AdjacentLands(), 2);
        vacation(16, 100);
        assertThat(strike(hour(16))).containsExactly("Seat 1 runs out of time.");
    }

    @Test
    void anOutageIsGivenBackOnceAndOnlyWhereTheClockWasRunning() {
        start(new AdjacentLands(), 2);
        vacation(2, 6);
        var outages = List.of(
                new ClockEvent.TimeRestored(hour(-9), hour(-1)), new ClockEvent.TimeRestored(hour(4), hour(30)));
        apply(Clocks.restore(match, outages, hour(31)));
        assertDeadline(1, 30 + 13);
        assertThat(Clocks.restore(match, outages, hour(32)).entries()).isEmpty();
    }

    @Test
    void theDraftTimerDealsEveryPickAndNoVacationPausesIt() {
        start(new WarriorsVsCreeps(), 2, Map.of("draftTimer", "PT2H"), OnTimeout.AUTOPLAY);
        vacation(0, 100);
        play(1, 1, Actor.PLAYER);
        assertDeadline(2, 2);
        apply(Clocks.restore(match, List.of(new ClockEvent.TimeRestored(hour(1), hour(4))), hour(4)));
        assertDeadline(2, 5);
        assertThat(strike(hour(5)))
                .startsWith("The timer runs out.")
                .filteredOn(text -> text.contains("is dealt"))
                .hasSize(3);
        assertThat(match.progress(new Seat(2)).clock().timeouts()).isZero();
        assertDeadline(2, 20);
    }

    @Test
    void aSeatWhoseOwnClockRunsOutInTheDraftIsDealtItsPick() {
        start(new WarriorsVsCreeps(), 2);
        assertThat(strike(hour(15))).hasSize(2).last().asString().startsWith("Time is up, and seat 1 is dealt");
        assertThat(match.awaitedBots()).isEmpty();
        assertDeadline(2, 30);
    }
}
