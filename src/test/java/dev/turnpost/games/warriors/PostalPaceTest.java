package dev.turnpost.games.warriors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.bots.SelfPlay;
import dev.turnpost.games.Tables;
import dev.turnpost.games.warriors.events.CreepEvent;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostalPaceTest {
    private static final String OFFER = "blaze speed speed scythe aimbot";

    private static String hand(WarriorsTable table, int seat) {
        return Words.listed(table.mission.warrior(new Seat(seat)).hand());
    }

    @Test
    void allRankAtOnceAndEachPickIsTheSeatsBestCardThatIsLeft() {
        var table = WarriorsTable.of("1> 2> 3> B").postal().draft(OFFER);
        assertThat(table.asked()).containsExactly(1, 2, 3);
        assertThat(table.legal()).hasSize(4);

        table.play(3, "draft-rank blaze speed").play(2, "draft-rank blaze").play(2, "draft-rank aimbot");
        assertThat(table.asked()).containsExactly(1);
        table.play(1, "draft-rank blaze aimbot scythe speed");

        assertThat(List.of(hand(table, 1), hand(table, 2), hand(table, 3)))
                .containsExactly("blaze and scythe", "aimbot", "speed");
    }

    @Test
    void nobodyRanksMoreThanIsNeeded() {
        var table = WarriorsTable.of("1> 2> 3> 4> B").postal().draft(OFFER);

        table.play(1, "draft-rank scythe blaze aimbot").play(2, "draft-rank speed");

        assertThat(table.story()).containsExactly("Seat 1 ranks scythe.", "Seat 2 ranks speed.");
        assertThat(table.asked()).containsExactly(3, 4);
        assertThat(table.refusal("draft-rank ripsaw"))
                .isEqualTo("The cards of the offer that you have yet to rank are blaze, speed, scythe and aimbot.");
    }

    @Test
    void whenTheDraftTimerRunsOutARankingStillCounts() {
        var table = Tables.openWith(WarriorsTable.GAME, 2, "{'pace': 'postal', 'draftTimer': 'P1D'}");
        var best = Collections.max(table.state().supply().offer());
        table.play(1, "draft-rank " + best);

        assertThat(table.position().expireTimer(bound -> 0))
                .hasSize(4)
                .startsWith(new RoundEvent.CardPicked(Seat.FIRST, best, false));
    }

    @Test
    void withNoOrdersTheLineTowsTheBombTowardThePad() {
        WarriorsTable.of("B 1^ . . . R | . . B 1> . R")
                .postal()
                .slot(1, 1, "scythe")
                .slot(1, 2, "speed")
                .programAndRun()
                .play("ready")
                .endsAsDrawn();
    }

    @Test
    void aDefaultSparesTheBombAFatalCreep() {
        WarriorsTable.of("""
                1> B x R | .  . x R
                .  . . . | B  . . .
                .  . . . | 1> . . .
                """)
                .postal()
                .health(1)
                .slot(1, 1, "omnistomp omnistomp")
                .programAndRun()
                .play("ready")
                .endsAsDrawn();
    }

    @Test
    void ordersAnswerTheFacingTheLengthTheTowAndTheTarget() {
        WarriorsTable.of("""
                . .  x . | . .  x .
                . .  . . | . 1^ . .
                x 1> B R | . .  B R
                """)
                .postal()
                .slot(1, 1, "memory-core")
                .slot(1, 2, "speed")
                .slot(1, 3, "aimbot")
                .programAndRun()
                .play("order-direction 1 north; order-steps 2 1; order-tow 2 nothing; order-target 3 a3; ready")
                .endsAsDrawn();
    }

    @Test
    void anOrderThatNoLongerFitsIsPassedOverAndTheStorySaysSo() {
        var table = WarriorsTable.of("1> . . . B R | . . 1> . B R")
                .postal()
                .slot(1, 1, "speed")
                .programAndRun()
                .play("order-tow 1 bomb; order-steps 1 2; ready");

        table.endsAsDrawn();
        assertThat(table.story())
                .contains("An order of seat 1 does not fit, and is passed over: slot 1 tows the bomb.");
    }

    @Test
    void anOrderChoosesTheRepair() {
        var table = WarriorsTable.of("1> R . B")
                .postal()
                .slot(1, 1, "skewer")
                .damage(1, 5, Damage.SPIN_LEFT)
                .damage(1, 6, Damage.SPIN_RIGHT)
                .programAndRun()
                .play("order-repair 6; ready");

        assertThat(table.line(1)).endsWith("-!spin-left | -");
    }

    @ParameterizedTest
    @CsvSource({"order-tank detonate, true", "order-tank keep, false", "order-direction 1 north, true"})
    void theTankIsDetonatedUnlessItIsToBeKept(String order, boolean detonated) {
        var table = WarriorsTable.of("x 1> B . . . R")
                .postal()
                .slot(1, 1, "fuel-tank")
                .drawing(Damage.SWAP_5_6)
                .restOfTheRound()
                .play(order + "; ready");

        assertThat(table.facts.stream().anyMatch(CreepEvent.TankDetonated.class::isInstance))
                .isEqualTo(detonated);
        assertThat(table.mission.round().number()).isEqualTo(3);
    }

    @Test
    void onlyWhatIsAskedForIsPutToThePlayer() {
        Supplier<WarriorsTable> line = () -> WarriorsTable.of("1> . . / . . . / B . R")
                .postal()
                .slot(1, 1, "scythe")
                .slot(1, 2, "cyclotron")
                .programAndRun();

        assertThat(line.get().play("ask 2; ready").prompt()).startsWith("Slot 2 runs cyclotron");
        assertThat(line.get().play("ask").prompt()).startsWith("Slot 1 runs scythe");
    }

    @Test
    void aLineThatAsksNothingIsReadyByItself() {
        WarriorsTable.of("1> x B | 1> . B")
                .postal()
                .hand(1, "ripsaw")
                .programAndRun()
                .play("program-slot ripsaw 1")
                .endsAsDrawn();
    }

    @Test
    void anOrderAtTheWrongTimeIsRefusedWithItsReason() {
        assertThat(WarriorsTable.of("1> B").hand(1, "speed").program().refusal("ready"))
                .startsWith("That is for matches at the postal pace.");
        var table = WarriorsTable.of("1> B").postal().hand(1, "speed").program();
        assertThat(table.refusal("order-steps 1 2")).endsWith("you still hold speed.");
        table.play("program-slot speed 1; order-steps 1 2");
        assertThat(table.refusal("order-steps 1 1"))
                .endsWith("Slot 1 runs speed at power 1, and takes order-tow or ask.");
        assertThat(table.refusal("order-steps 2 1")).endsWith("Slot 2 takes no more orders.");
    }

    @Test
    void theForecastIsOfTheWholeTeamsRound() {
        var table = WarriorsTable.of("1> . . . . . / 2> . . B R x")
                .postal()
                .slot(1, 1, "skewer")
                .slot(2, 1, "skewer")
                .hand(2, "blaze")
                .program();

        var forecast = WarriorsTable.GAME
                .foresight()
                .orElseThrow()
                .forecast(table.mission, Seat.FIRST)
                .orElseThrow();

        assertThat(Lists.map(forecast.events(), Event::text))
                .containsSubsequence(
                        "Seat 1's warrior steps to b1.",
                        "Seat 2's warrior steps to b2.",
                        "The creep on e2 hits the bomb.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aRoundTakesTwoDays(int seats) {
        var match = SelfPlay.of(
                        WarriorsTable.GAME, Map.of("pace", "postal"), Collections.nCopies(seats, BotLevel.STEADY), 1, 1)
                .play(0);

        assertThat(match.days())
                .isEqualTo(2
                        * Lists.filter(match.events(), RoundEvent.RoundBegan.class::isInstance)
                                .size());
    }
}
