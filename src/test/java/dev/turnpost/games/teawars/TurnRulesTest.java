package dev.turnpost.games.teawars;

import static dev.turnpost.games.teawars.TeaWarsTable.inPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.games.Tables;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnRulesTest {
    private static final String RICH = "50 picker : well portal library guard theft theft audit idol-of-plenty";

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            9 : teahouse                        | build teahouse             | 3 teahouse : 0
            9 well portal well canteen : library | build library portal      | 5 well well canteen library : 0
            9 : taster                          | hire taster                | 5 taster : 0
            9 picker                            | fire picker                | 10 : 0
            9 taster                            | fire taster                | 9 : 2
            9 well well well foreman            | fire foreman               | 12 well well well : 0
            9 merchant                          | fire merchant              | 11 : 0
            9 guard nephew                      | fire guard; fire nephew    | 9 : 0
            9 portal : theft                    | portal theft               | 9 portal : 2
            9                                   | upgrade plantation         | 5 P2 : 0
            9 P2                                | upgrade plantation         | 5 P3 : 0
            9                                   | upgrade owner              | 6 W2 : 0
            9 W2                                | upgrade owner              | 3 W3 : 0
            9                                   | upgrade shop               | 6 S2 : 0
            9 S2                                | upgrade shop               | 4 S3 : 0
            0 P2 : idol-of-plenty               | idol idol-of-plenty        | 4 P2 : 0
            0 : idol-of-wisdom                  | idol idol of wisdom        | 0 : 3
            9 : idol-of-growth                  | idol idol-of-growth owner; upgrade owner | 3 W3 : 0
            """)
    void aCommandChangesTheEstate(String before, String commands, String after) {
        assertThat(inPlay(before, "6").play(commands).show(1)).isEqualTo(after);
    }

    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource(delimiter = '|', textBlock = """
            theft 2           | 5                      | 11 : 0        | 3 : 0
            theft 2           | 5 watchtower watchtower | 10 : 0       | 4 watchtower watchtower : 0
            theft 2           | 1 : well well          | 10 : 0        | 0 : 1
            denunciation 2    | 9 P2 W3                | 8 : 0         | 4 W3 P2 : 0
            denunciation 2    | 9 P2 W3 watchtower     | 8 : 0         | 7 W3 P2 watchtower : 0
            denunciation 2    | 1 P2 W3 : well well    | 8 : 0         | 0 W3 P2 : 0
            audit 2           | 9                      | 8 : 0         | 6 : 0
            audit 2           | 40                     | 8 : 0         | 34 : 0
            arson 2 well      | 5 well portal          | 6 : 0         | 5 portal : 0
            headhunt 2 taster | 5 taster picker        | 6 taster : 0  | 5 picker : 0
            blight 2          | 5 P3                   | 6 : 0         | 5 P2 : 0
            blight 2          | 5                      | 6 : 0         | 5 : 0
            pickpocket 2      | 5 : well               | 8 : 1         | 5 : 0
            pickpocket 2      | 5                      | 8 : 0         | 5 : 0
            nephew 2          | 5 guard                | 8 : 0         | 5 guard nephew : 0
            """)
    void aTrickIsPlayed(String trick, String victim, String mine, String theirs) {
        var garden =
                inPlay("9 : " + trick.substring(0, trick.indexOf(' ')), victim).play("trick " + trick);
        assertThat(List.of(garden.show(1), garden.show(2))).containsExactly(mine, theirs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build well; build portal                  | build library
            build well; build portal                  | hire guard
            build well; trick theft 2                 | build portal
            build well; hire guard; trick theft 2     | trick audit 2
            fire picker; hire guard                   | trick theft 2
            trick theft 2; trick theft 2              | fire picker
            """)
    void aTurnIsTwoOfOneColourOrOneOfEachAndIdolsAndAnUpgradeAreBeside(String allowed, String oneTooMany) {
        var garden = inPlay(RICH, "20").play(allowed);
        assertThat(garden.refusal(oneTooMany)).startsWith("A turn allows two cards of one colour or one of each");
        assertThat(garden.play("idol idol-of-plenty; upgrade shop").refusal("upgrade owner"))
                .isEqualTo("You may buy one upgrade a turn.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 : well                     | 5             | build well             | That costs 2 gold; you have 2, and nobody may spend their last.
            3                            | 5             | upgrade shop           | That costs 3 gold; you have 3
            9 S3                         | 5             | upgrade shop           | Your shop is at level 3, the highest.
            9 : theft                    | 5             | build theft            | That command takes one of your buildings, and theft is among the tricks.
            9 : nephew                   | 5             | hire nephew            | That command takes one of your workers
            9 well : portal              | 5             | build portal well      | You have a free building field
            9 well well well portal : library | 5        | build library          | With four buildings, name the one to discard: well or portal.
            9 guard guard : picker       | 5             | hire picker            | Hiring needs a free worker field
            9 : picker                   | 5             | fire picker            | No picker works for you.
            9 : theft                    | 5             | portal theft           | That takes a portal
            9 : theft                    | 5             | trick theft 1          | A trick aims at another planter, by number: 2.
            9 : theft                    | 5             | trick theft 3          | A trick aims at another planter, by number: 2.
            9 : theft                    | 5 well        | trick theft 2 well     | Only arson and headhunt name a target.
            9 : arson                    | 5 well picker | trick arson 2 picker   | Name a building of seat 2: well.
            9 : arson                    | 5 well guard  | trick arson 2 well     | Seat 2 has a guard
            9 : headhunt                 | 5 guard       | trick headhunt 2 guard | Seat 2 has a guard
            9 guard guard : headhunt     | 5 picker      | trick headhunt 2 picker | A headhunt needs a free worker field of yours.
            9 : nephew                   | 5 guard guard | trick nephew 2         | A nephew needs a free worker field
            9 : idol-of-growth           | 5             | idol idol-of-growth    | The idol-of-growth, and no other, names a track
            9 P3 : idol-of-growth        | 5             | idol idol-of-growth plantation | Your plantation is at level 3
            9                            | 5             | choose-estate ceylon   | The boards have been chosen.
            """)
    void aRefusalNamesTheRule(String mine, String theirs, String command, String reason) {
        assertThat(inPlay(mine, theirs).refusal(command)).startsWith(reason);
    }

    @Test
    void aFreeCardNeedsNoGold() {
        assertThat(inPlay("0 : theft", "5").play("trick theft 2").show(1)).isEqualTo("2 : 0");
    }

    @Test
    void aPortalWorksOnceATurnAndNotInTheTurnThatBuildsIt() {
        assertThat(inPlay("9 portal portal : theft audit", "5")
                        .play("portal theft")
                        .table
                        .legal())
                .noneMatch(command -> command.startsWith("portal"));
        assertThat(inPlay("9 portal well well well : portal theft", "5")
                        .play("build portal portal")
                        .refusal("portal theft"))
                .startsWith("That takes a portal");
        var built = inPlay("9 : portal theft", "5").play("build portal");
        assertThat(built.refusal("portal theft")).startsWith("That takes a portal");
        assertThat(built.play("end-turn; end-turn").table.legal()).contains("portal theft");
    }

    @Test
    void anIdolLeavesTheGameWhetherUsedOrDiscarded() {
        var valley = inPlay("9 portal : idol-of-plenty idol-of-calm", "5")
                .play("idol idol-of-plenty; portal idol-of-calm")
                .table
                .state();
        assertThat(valley.discards()).isEmpty();
        assertThat(valley.events().spentIdols()).containsExactly(Card.IDOL_OF_PLENTY, Card.IDOL_OF_CALM);
    }

    @Test
    void aRuinedPlanterIsOutOfReachUntilTheyReturnWithoutAnEvent() {
        var garden = TeaWarsTable.atDawn("tax tax tax", "9 : theft theft", "2 : well", "5")
                .play("trick theft 2");
        assertThat(garden.show(2)).as("at exactly 0 nothing is discarded").isEqualTo("0 : 1");
        assertThat(garden.refusal("trick theft 2")).startsWith("Seat 2 is ruined");
        assertThat(garden.play("end-turn").table.story()).contains("Seat 2's turn begins, without an event.");
        assertThat(garden.planter(2).status().ruined()).isFalse();
    }

    @Test
    void aStolenCardMayExceedTheHandLimit() {
        var garden = inPlay(
                        "9 : pickpocket theft theft theft theft theft well well well audit idol-of-calm", "5 : portal")
                .play("trick pickpocket 2");
        assertThat(garden.planter(1).hand().cards()).hasSize(11).contains(Card.PORTAL);
    }

    @ParameterizedTest
    @CsvSource({"assam, 3, 2, 2", "ceylon, 4, 1, 2", "yunnan, 4, 2, 1", "darjeeling, 4, 2, 2"})
    void eachBoardHasItsDiscount(String estate, int plantation, int picker, int well) {
        var other = estate.equals("assam") ? "ceylon" : "assam";
        var table = Tables.openWith(
                TeaWarsTable.GAME,
                2,
                "{'setup': {'planters': [{'estate': '" + estate
                        + "', 'gold': 18, 'hand': ['picker', 'well']}, {'estate': '" + other + "'}]}}");
        var gold = Stream.of("upgrade plantation", "hire picker", "build well")
                .map(command -> table.play(command).state().mover().gold());
        assertThat(gold).containsExactly(20 - plantation, 20 - plantation - picker, 20 - plantation - picker - well);
    }
}
