package dev.turnpost.games.heroes;

import static dev.turnpost.games.heroes.HeroesTable.battle;
import static dev.turnpost.games.heroes.HeroesTable.foe;
import static dev.turnpost.games.heroes.HeroesTable.health;
import static dev.turnpost.games.heroes.HeroesTable.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BattleTest {
    @Test
    void goblinsPoolTheirHealth() {
        var table = battle("400 goblin, 250 goblin", "1 ogre, 15 goblin");
        assertThat(health(table.state().army())).containsExactly(4000, 2500);
        assertThat(table.state().army().squads()).extracting(Squad::damage).containsExactly(400, 250);
        // With the ogre dead, the 15 goblins answer.
        var first = table.play("attack 1").state().army().squad(new Rank(1));
        assertThat(List.of(first.health(), first.count(), first.damage())).containsExactly(3985, 399, 399);
    }

    @Test
    void eachSideGoesRoundItsOwnLivingSquads() {
        var table = battle("100 ogre, 1 goblin", "1 goblin, 2 ogre, 3 ogre");
        var acts = Stream.of("attack 1", "attack 2", "attack 2")
                .flatMap(command -> table.play(command).story().stream())
                .filter(line -> line.endsWith("attacks."));
        assertThat(acts)
                .containsExactly(
                        "Your squad 1 (ogre) attacks.", "Enemy squad 2 (ogre) attacks.",
                        "Your squad 2 (goblin) attacks.", "Enemy squad 3 (ogre) attacks.",
                        "Your squad 1 (ogre) attacks.", "Enemy squad 3 (ogre) attacks.");
        assertThat(health(foe(table))).containsExactly(0, 0, 360);
        assertThat(table.refusal("attack 1")).isEqualTo("The enemy has no living squad 1; choose 3.");
    }

    @Test
    void anEnemyAttacksTheHighestDamageAndTheFirstOfEquals() {
        var table = battle("1 goblin, 3 wolf, 1 ogre", "1 mage, 50 ogre").play("attack 2");
        assertThat(health(table.state().army())).containsExactly(10, 53, 120);
    }

    @Test
    void strikeGrowsWithTheHealthThatTheSquadItselfHasRemoved() {
        assertThat(battle("1 archer", "100 goblin").play("strike 1").story())
                .contains("Enemy squad 1 (goblin) loses 50 health, and has 95 units left.");
        // The archers deal 600, but only 75 was there to remove; the knight's blow is not theirs.
        var table = battle("100 archer, 1 knight", "5 archer, 1 goblin, 50 goblin")
                .play("attack 1", "attack 3", "strike 3");
        assertThat(health(foe(table))).containsExactly(0, 10, 500 - 8 - (50 + 37));
    }

    @Test
    void healRestoresThirtyPercentOfTheLivingUnitsAndRaisesTheFallen() {
        var table = battle("1 goblin, 1 cleric, 21 archer", "20 wolf, 1 goblin").play("attack 2");
        assertThat(table.state().army().squad(new Rank(3)))
                .returns(195, Squad::health)
                .returns(13, Squad::count);
        assertThat(table.play("heal 3").story()).contains("Your squad 3 (archer) regains 58 health, and has 17 units.");
    }

    @Test
    void healStopsAtTheHealthThatTheSquadCameWith() {
        var table = battle("1 goblin, 100 cleric", "7 goblin, 1 goblin").play("attack 2", "heal 2");
        assertThat(table.story()).contains("Your squad 2 (cleric) regains 7 health, and has 100 units.");
    }

    @Test
    void blastHitsEverySquadOfBothArmiesAtOnce() {
        var table =
                battle("10 mage, 15 goblin, 10 knight", "15 goblin, 16 goblin").play("blast");
        assertThat(health(foe(table))).containsExactly(0, 10);
        assertThat(health(table.state().army())).containsExactly(30, 0, 349);
        assertThat(table.state().acting(Side.PLAYER)).contains(new Rank(3));
    }

    @Test
    void aSkillIsUsedOnceABattleAndOnlyByItsUnit() {
        var table = battle("100 archer", "20 goblin");
        assertThat(table.refusal("blast")).isEqualTo("It is the turn of your squad 1 (archer), which cannot blast.");
        assertThat(table.play("strike 1").refusal("strike 1")).endsWith("has used its skill in this battle.");
        assertThat(table.refusal("move-army a1")).isEqualTo("The army cannot move until the battle is over.");
        assertThat(table.play("attack 1").refusal("attack 1")).startsWith("There is no battle.");
        assertThat(table.play("move-army g1").legal()).containsExactly("attack 1", "strike 1");
    }

    @Test
    void theDeadCannotBeHealed() {
        assertThat(battle("1 wolf, 1 cleric", "2 ogre").play("attack 1").refusal("heal 1"))
                .isEqualTo("You have no living squad 1; choose 2.");
    }

    @Test
    void afterABattleTheSurvivorsAreRenumberedAndTheirWoundsClose() {
        // The blast leaves the mages 30 health, which is one whole mage and one wounded.

        var blasted =
                battle("10 mage, 1 wolf, 10 knight", "1 goblin").play("blast").state();
        assertThat(blasted.army()).isEqualTo(Scenario.army("2 mage, 7 knight"));
        assertThat(blasted.map().rows()).containsExactly("@.....2");
    }

    @Test
    void adjacentArmiesAreFoughtInTurnLowestFirst() {
        var table = on("""
                . . 2
                @ . .
                . . 1
                """, "10 ogre", "1 goblin", "1 wolf").play("move-army b2");
        assertThat(table.state().battle().orElseThrow().enemy()).isEqualTo(1);
        assertThat(table.play("attack 1").story()).endsWith("Battle is joined with army 2 on c1: 1 wolf.");
        assertThat(table.play("attack 1").position().result())
                .contains(Result.win(
                                List.of(Seat.FIRST),
                                "Every enemy army is destroyed. The score is 10, from a travel time of 10 and 0 units lost.")
                        .scored(List.of(10)));
    }

    @Test
    void theArmysEndLosesEvenIfTheLastEnemyFallsWithIt() {
        assertThat(battle("1 goblin", "1 ogre").play("attack 1").position().result())
                .contains(Result.loss("The army is destroyed."));
        assertThat(on("@ . 1", "1 mage", "1 goblin")
                        .play("move-army b1", "blast")
                        .position()
                        .result())
                .contains(Result.loss("The army is destroyed."));
    }

    @Test
    void theTwoThousandthCommandIsTheLastButMayStillWin() {
        Supplier<Tabletop<HeroesState, HeroesCommand, HeroesEvent>> dawdled = () -> {
            var table = on("@ . . 1", "1 ogre", "1 goblin");
            IntStream.range(0, 999).forEach(i -> table.play("move-army b1", "move-army a1"));
            return table;
        };
        assertThat(dawdled.get().play("move-army b1", "move-army d1").position().result())
                .contains(Result.loss("Enemies still stand after 2000 commands."));
        assertThat(dawdled.get()
                        .play("move-army d1", "attack 1")
                        .position()
                        .result()
                        .orElseThrow()
                        .outcome())
                .isEqualTo(Result.Outcome.WIN);
    }

    @Test
    void theLargestArmiesDoNotOverflow() {
        var table = battle("100000 ogre, 1 cleric", "100000 ogre").play("attack 1", "heal 1");
        assertThat(table.story()).contains("Your squad 1 (ogre) regains 1530000 health, and has 100000 units.");
    }
}
