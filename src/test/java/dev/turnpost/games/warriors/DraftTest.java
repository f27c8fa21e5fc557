package dev.turnpost.games.warriors;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Supply;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.match.Match;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Sha256;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftTest {
    private static final Integer[] ALL_DIFFERENT = {88, 80, 72, 64, 56, 48, 40, 32, 24, 16};

    private static WarriorsTable team(int seats) {
        return WarriorsTable.of(IntStream.rangeClosed(1, seats)
                                .mapToObj(seat -> seat + "> ")
                                .collect(joining()) + "B")
                .rolling(ALL_DIFFERENT);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 10, 1 1",
        "1, 3, 1, 10, 1 2 3 1 2 3",
        "2, 1, 1, 5, 1 1 1 1",
        "2, 2, 2, 5, 2 1 2 1",
        "3, 3, 3, 5, 3 1 2 3",
        "4, 4, 4, 5, 4 1 2 3"
    })
    void cardsAreTakenRoundAndRoundFromTheFirstPlayer(int round, int seats, int first, int shown, String pickers) {
        var drill = team(seats).round(round, first).draft();
        assertThat(drill.mission.supply().offer()).hasSize(shown);
        var order = new StringJoiner(" ");
        int picks = 0;
        for (; drill.mission.part() == WarriorsState.Part.DRAFT; picks++) {
            order.add(drill.asked().get(0).toString());
            drill.play(drill.legal().get(0));
        }
        assertThat(order).hasToString(pickers);
        assertThat(drill.mission.supply().offer()).isEmpty();
        assertThat(drill.mission.supply().discards()).hasSize(shown - picks);
    }

    @Test
    void anOfferOfOneKindIsTakenWithoutAsking() {
        var drill = WarriorsTable.of("1> B").rolling(95).draft();
        assertThat(drill.legal()).containsExactly("draft-pick aimbot", "draft-pick blaze");
        assertThat(drill.refusal("draft-pick speed")).isEqualTo("The offer has no speed; it holds aimbot and blaze.");
        assertThat(drill.play("draft-pick aimbot").mission.warrior(Seat.FIRST).hand())
                .isEqualTo(WarriorsTable.cards("aimbot blaze blaze blaze"));
    }

    @ParameterizedTest
    @CsvSource({"memory-core, 6", "aimbot memory-core, 7", "aimbot aimbot memory-core, 8", "memory-core aimbot, 5"})
    void theFirstPlayersMemoryCoreShowsMore(String stack, int shown) {
        assertThat(team(2).slot(1, 1, stack).draft().mission.supply().offer()).hasSize(shown);
    }

    @Test
    void onlyTheBestUndamagedCoreOfTheFirstPlayerCounts() {
        var drill = team(2).slot(1, 1, "memory-core")
                .slot(1, 2, "aimbot memory-core")
                .slot(1, 3, "aimbot aimbot memory-core")
                .damage(1, 3, Damage.HAYWIRE)
                .slot(2, 1, "aimbot aimbot memory-core");
        assertThat(drill.draft().mission.supply().offer()).hasSize(7);
    }

    @Test
    void aBatchMayNameThePickThatTheServerMakes() {
        var match = IntStream.range(0, 500)
                .mapToObj(i -> TestMatch.of(
                        WarriorsTable.GAME, TestMatch.people(1), Map.of(), new Seed(Sha256.hex("seed " + i))))
                .map(DraftTest::inSecondDraft)
                .filter(each -> Lists.distinct(offer(each)).size() == 4)
                .findFirst()
                .orElseThrow();
        var singlesFirst = offer(match).stream()
                .distinct()
                .sorted(Comparator.comparingInt(card -> Collections.frequency(offer(match), card)));
        var picks = singlesFirst
                .<SentCommand>map(card -> new SentCommand.AsJson("draft-pick " + card))
                .toList();
        var change = new CommandBatch(Seat.FIRST, Actor.PLAYER, picks).play(match, match.updatedAt());
        assertThat(change.entries()).hasSize(3);
        assertThat(change.commandsUsed()).isEqualTo(4);
    }

    private static List<Card> offer(Match match) {
        return ((WarriorsState) match.position().state()).supply().offer();
    }

    private static Match inSecondDraft(TestMatch ledger) {
        while (((WarriorsState) ledger.match().position().state()).round().number() == 1) {
            ledger.playAtRandom(bound -> 0);
        }
        return ledger.match();
    }

    @Test
    void anEmptyDeckIsRefilledFromTheDiscardsInMidDeal() {
        var drill = WarriorsTable.of("1> B");
        drill.mission = drill.mission.with(new Supply(
                WarriorsTable.cards("speed aimbot"),
                List.of(),
                WarriorsTable.cards("blaze skewer scythe ripsaw"),
                List.of(),
                List.of()));
        var supply = drill.draft().mission.supply();
        assertThat(supply.offer()).isEqualTo(WarriorsTable.cards("speed aimbot blaze skewer scythe"));
        assertThat(supply.deck()).containsExactly(Card.RIPSAW);
    }

    @Test
    void oneTimerCoversTheWholeDraftAndDealsWhatIsStillOwed() {
        var table = Tabletop.open(WarriorsTable.GAME, 2, Map.of("draftTimer", "PT1M"));
        var clock = WarriorsTable.GAME.timekeeping().orElseThrow();
        var timer = clock.timer(table.state()).orElseThrow();
        assertThat(timer.length()).isEqualTo(Duration.ofMinutes(1));
        assertThat(clock.timer(table.play(table.legal().get(0)).state())).contains(timer);

        var offer = table.state().supply().offer();
        var expired = new Tabletop<>(table.position().after(clock.expire(table.state(), bound -> 0)), Tabletop.NO_DICE)
                .state();
        assertThat(expired.warrior(new Seat(2)).hand()).containsExactly(offer.get(0), offer.get(2));
        assertThat(expired.warrior(Seat.FIRST).hand()).hasSize(2);
        assertThat(expired.part()).isEqualTo(WarriorsState.Part.PROGRAM);
        assertThat(clock.timer(expired)).isEmpty();
    }

    @Test
    void withoutTheOptionThereIsNoTimerButASeatsOwnClockStillDealsItsPick() {
        var clock = WarriorsTable.GAME.timekeeping().orElseThrow();
        var drill = team(2).draft();
        assertThat(clock.timer(drill.mission)).isEmpty();
        assertThat(clock.timeOut(drill.mission, Seat.FIRST, bound -> 0))
                .containsExactly(new RoundEvent.CardPicked(Seat.FIRST, Card.AIMBOT, true));
        assertThat(clock.timeOut(team(1).hand(1, "blaze").program().mission, Seat.FIRST, Tabletop.NO_DICE))
                .isEmpty();
    }
}
