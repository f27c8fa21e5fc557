package dev.turnpost.games.necromancers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.Conforming;
import dev.turnpost.games.necromancers.Land.Pile;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NecromancersTest {
    private static final Necromancers GAME = new Necromancers();
    private static final String BASES = "1 warrior# a1, 2 warrior# t14, ";
    private static final String FAR_PILE = ", bones t1";

    @TestFactory
    Stream<DynamicTest> conforms() {
        var kit =
                Conforming.of(GAME, NecromancersTest::resourcesAreAccountedFor).withPlayouts(2);
        // From the standard set-up random play seldom meets the enemy.
        var melee = options("1 warrior# j6, 2 knight# l8, 1 warrior k6, 2 archer k8" + FAR_PILE, 130, 200);
        return Stream.of(Map.of(), melee, Map.of("variant", "short"))
                .flatMap(options -> kit.withOptions(options).tests());
    }

    private static void resourcesAreAccountedFor(
            NecromancersState before, NecromancersEvent event, NecromancersState after) {
        if (!(event instanceof NecromancersEvent.LandLaid)) {
            int bones = event instanceof NecromancersEvent.NecromancerRaised
                    ? 30
                    : event instanceof NecromancersEvent.NecromancerStrengthened spent ? spent.bones() : 0;
            assertThat(total(before, Resource.METAL) - total(after, Resource.METAL))
                    .isEqualTo(event instanceof NecromancersEvent.PillarBuilt ? 60 : 0);
            assertThat(total(before, Resource.BONES) - total(after, Resource.BONES))
                    .isEqualTo(bones);
        }
        assertThat(after.land().stocks()).allMatch(stock -> stock.metal() >= 0 && stock.bones() >= 0);
        assertThat(Stream.concat(
                                after.land().pieces().map(Land.Piece::cell),
                                after.land().piles().stream().map(Pile::cell))
                        .toList())
                .doesNotHaveDuplicates();
    }

    private static int total(NecromancersState war, Resource resource) {
        return war.land().piles().stream()
                        .filter(pile -> pile.resource() == resource)
                        .mapToInt(Pile::amount)
                        .sum()
                + war.land().stocks().stream()
                        .mapToInt(stock -> resource == Resource.METAL ? stock.metal() : stock.bones())
                        .sum();
    }

    /** A thing is "1 warrior b2 [power]", "1 warrior# a1 [health]" for a pillar, or "bones c3". Both seats get the stock. */
    private static Map<String, Object> options(String things, int metal, int bones) {
        Map<String, List<Object>> setup = Map.of(
                "pillars",
                new ArrayList<>(),
                "necromancers",
                new ArrayList<>(),
                "piles",
                new ArrayList<>(),
                "stocks",
                Collections.nCopies(2, Map.of("metal", metal, "bones", bones)));
        for (var thing : things.split(", ", -1)) {
            var words = thing.split(" ", -1);
            if (words.length == 2) {
                setup.get("piles").add(Map.of("resource", words[0], "cell", words[1], "amount", 10));
            } else {
                boolean pillar = words[1].endsWith("#");
                var piece = new HashMap<String, Object>(
                        Map.of("seat", Integer.valueOf(words[0]), "kind", words[1].replace("#", ""), "cell", words[2]));
                piece.put(pillar ? "health" : "power", words.length > 3 ? Integer.valueOf(words[3]) : null);
                setup.get(pillar ? "pillars" : "necromancers").add(piece);
            }
        }
        return Map.of("setup", setup);
    }

    private static Tabletop<NecromancersState, NecromancersCommand, NecromancersEvent> table(
            String things, int metal, int bones) {
        return Tabletop.open(GAME, 2, options(things, metal, bones));
    }

    private static Tabletop<NecromancersState, NecromancersCommand, NecromancersEvent> table(String things) {
        return table(things, 0, 0);
    }

    private static String pieces(Tabletop<NecromancersState, NecromancersCommand, NecromancersEvent> table, int seat) {
        return table.state()
                .land()
                .pieces(new Seat(seat))
                .map(piece ->
                        piece.kind() + (piece instanceof Land.Pillar ? "# " : " ") + piece.cell() + " " + piece.life())
                .collect(joining(", "));
    }

    @Test
    void theScatterIsMirroredAndDiffersWithTheDice() {
        var scatters = IntStream.range(0, 30)
                .mapToObj(seed -> Position.initial(GAME)
                        .after(Options.read(GAME.setup(), Map.of()).open(2, new Random(seed)::nextInt))
                        .state()
                        .land())
                .toList();
        assertThat(scatters).doesNotHaveDuplicates().allSatisfy(land -> {
            assertThat(land.piles().stream()
                            .map(pile -> pile.amount() + " " + pile.resource())
                            .collect(Collectors.groupingBy(each -> each, Collectors.counting())))
                    .isEqualTo(Map.of("20 metal", 12L, "10 bones", 30L));
            assertThat(land.piles())
                    .allMatch(pile -> land.piles()
                                    .contains(new Pile(
                                            new Cell(
                                                    19 - pile.cell().x(),
                                                    13 - pile.cell().y()),
                                            pile.resource(),
                                            pile.amount()))
                            && land.pieceOn(pile.cell()).isEmpty());
        });
        var table = Tabletop.open(GAME, 2, Map.of());
        assertThat(pieces(table, 1) + "; " + pieces(table, 2))
                .isEqualTo("warrior# a1 1000, warrior b2 300; warrior# t14 1000, warrior s13 300");
    }

    @Test
    void aTurnBuildsRaisesStrengthensAndEndsWithAMoveThatCollects() {
        var table = table(BASES + "1 warrior f6, metal j6, bones i7", 60, 50)
                .play("build archer g7", "raise archer h8", "strengthen archer 20");
        assertThat(table.seat()).isEqualTo(Seat.FIRST);
        assertThat(pieces(table.play("move archer j6"), 1))
                .isEqualTo("warrior# a1 1000, archer# g7 1000, warrior f6 300, archer j6 500");
        assertThat(table.state().land().stock(Seat.FIRST)).isEqualTo(new Land.Stock(10, 0));
        assertThat(table.state().land().piles()).hasSize(1);
        assertThat(table.seat()).isEqualTo(new Seat(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            59 | 0  | build knight b1       | A pillar costs 60 metal; you have 59.
            60 | 0  | build warrior b1      | You may have one pillar of each kind, and your sword pillar stands.
            60 | 0  | build knight c1       | A pillar is built beside one of your pillars or necromancers, and c1 is beside none.
            60 | 0  | build knight a2       | A cell holds one thing, and a2 is not empty.
            60 | 0  | build knight u1       | There is no cell u1: the map runs from a1 to t14.
            0  | 29 | raise warrior b1      | A necromancer costs 30 bones; you have 29.
            0  | 30 | raise warrior f5      | A necromancer rises beside its own pillar, which is on a1.
            0  | 30 | raise archer b1       | That takes your bow pillar, and you have none.
            0  | 30 | raise knight b1       | You may have one necromancer of each kind, and your knight lives.
            0  | 30 | strengthen warrior 10 | You have no warrior.
            0  | 30 | strengthen knight 10  | That takes your lance pillar, and you have none.
            0  | 0  | move knight i6        | A necromancer moves up to 2 cells on each axis, and your knight is on f6.
            0  | 0  | move knight f6        | A move ends on an empty cell or a pile, and f6 is taken.
            0  | 0  | move knight h8        | A move ends on an empty cell or a pile, and h8 is taken.
            0  | 0  | move archer a3        | You have no archer.
            """)
    void aRefusalNamesTheRule(int metal, int bones, String command, String reason) {
        assertThat(table(BASES + "1 knight f6, 2 knight h8, bones a2", metal, bones)
                        .refusal(command))
                .isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "15, Bones are spent in tens",
        "0, Bones are spent in tens",
        "-10, Bones are spent in tens",
        "30, You have only 25 bones"
    })
    void bonesAreSpentInTens(int bones, String reason) {
        assertThat(table(BASES + "1 warrior f6", 0, 25).refusal("strengthen warrior " + bones))
                .startsWith(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "warrior, warrior, 200, 200", "warrior, knight, 250, 150", "warrior, archer, 150, 250",
        "knight, warrior, 150, 250", "knight, knight, 200, 200", "knight, archer, 250, 150",
        "archer, warrior, 250, 150", "archer, knight, 150, 250", "archer, archer, 200, 200"
    })
    void theTriangleSetsWhatBothLose(String attacker, String defender, int attackerLeft, int defenderLeft) {
        var table = table(BASES + "1 " + attacker + " f6, 2 " + defender + " i8" + FAR_PILE)
                .play("move " + attacker + " h7");
        assertThat(table.state().land().necromancers())
                .extracting(Land.Necromancer::power)
                .containsExactly(attackerLeft, defenderLeft);
    }

    @Test
    void sharesAreRoundedUpFromThePowerBeforeTheFight() {
        var table = table(BASES + "1 warrior f6 301, 2 knight g6 7" + FAR_PILE).play("end-turn");
        assertThat(table.story())
                .startsWith(
                        "Seat 1's warrior attacks the knight on g6, which loses 7 and falls; the attacker loses 2 and has 299 left.");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the weakest necromancer first    | 2 knight e5 400, 2 archer g7 200, 2 knight# f5 10 | knight# f5 10, knight e5 400, archer g7 150
            reading order among equals       | 2 knight e7, 2 archer g5                          | knight e7 300, archer g5 250
            else the weakest pillar, as its kind | 2 archer# e5 900, 2 knight# g7 800            | knight# g7 650, archer# e5 900
            """)
    void aNecromancerFightsExactlyOne(String rule, String enemies, String after) {
        assertThat(pieces(table(BASES + "1 warrior f6, " + enemies + FAR_PILE).play("end-turn"), 2))
                .isEqualTo("warrior# t14 1000, " + after);
    }

    @Test
    void theWarriorFightsBeforeTheArcherAndAPillarDoesNotHitBack() {
        var table = table(BASES + "1 archer f5, 1 warrior f7, 2 knight g6 150, 2 archer# e4" + FAR_PILE)
                .play("end-turn");
        assertThat(pieces(table, 1)).isEqualTo("warrior# a1 1000, warrior f7 275, archer f5 300");
        assertThat(pieces(table, 2)).isEqualTo("warrior# t14 1000, archer# e4 900");
    }

    @Test
    void aNecromancerOutlivesItsPillarAndBothCanBeReplaced() {
        var table = table(
                        "1 warrior# a1, 2 warrior# t14, 2 knight# g6 10, 1 warrior f6, 2 knight m9" + FAR_PILE, 60, 10)
                .play("end-turn");
        assertThat(table.refusal("strengthen knight 10")).contains("lance pillar");
        assertThat(pieces(table.play("build knight m10", "strengthen knight 10"), 2))
                .isEqualTo("warrior# t14 1000, knight# m10 1000, knight m9 400");
    }

    @Test
    void theLastPillarsFallEndsTheMatchAtOnce() {
        var table = table("1 warrior# a1, 2 warrior# t14 100, 1 warrior s13, 1 knight f6, 2 archer g6 9000" + FAR_PILE)
                .play("end-turn");
        assertThat(table.position().result())
                .contains(Result.win(List.of(Seat.FIRST), "The last pillar of seat 2 has fallen.")
                        .scored(List.of(1600, 9000)));
    }

    @Test
    void afterTheLastPileTheRoundIsPlayedOut() {
        var table =
                table(BASES + "1 warrior f6 350, 2 warrior m9, bones g6", 0, 10).play("move warrior g6");
        assertThat(table.position().result()).isEmpty();
        assertThat(table.sight().prompt().orElseThrow()).startsWith("No pile is left, so this is your last turn.");
        assertThat(table.play("strengthen warrior 10", "end-turn").position().result())
                .contains(Result.win(List.of(new Seat(2)), "No pile is left, and the count is 1350 to 1400.")
                        .scored(List.of(1350, 1400)));
    }

    @Test
    void seatTwoTakingTheLastPileEndsTheMatchAndEqualScoresDraw() {
        var table = table(BASES + "1 warrior f6, 2 warrior m9, metal m10").play("end-turn", "move warrior m10");
        assertThat(table.position().result().orElseThrow().outcome()).isEqualTo(Result.Outcome.DRAW);
    }

    @Test
    void aSetUpWithoutPilesLastsOneRound() {
        var table = table(BASES + "1 warrior f6, 2 warrior m9", 0, 10).play("strengthen warrior 10", "end-turn");
        assertThat(table.position().result()).isEmpty();
        assertThat(table.play("end-turn").position().result().orElseThrow().winners())
                .containsExactly(Seat.FIRST);
    }

    @Test
    void theTurnLimitBringsTheCount() {
        var table = Tabletop.open(GAME, 2, Map.of("turnLimit", 2)).play("end-turn", "end-turn", "end-turn");
        assertThat(table.position().result()).isEmpty();
        assertThat(table.play("end-turn").position().result().orElseThrow().reason())
                .isEqualTo("Each seat has had 2 turns, and the count is 1300 to 1300.");
    }

    @Test
    void withNoNecromancerOrBonesForOneTheCountIsMadeAtOnce() {
        var duel = "1 warrior# a1 999, 2 warrior# t14, 1 warrior f6 1, 2 warrior g6 1" + FAR_PILE;
        assertThat(table(duel, 0, 29)
                        .play("end-turn")
                        .position()
                        .result()
                        .orElseThrow()
                        .winners())
                .containsExactly(new Seat(2));
        assertThat(table(duel, 0, 30).play("end-turn").position().result()).isEmpty();
    }

    @Test
    void theServerEndsATurnThatHasNothingElseInIt() {
        var table = table(BASES + "1 warrior f6" + FAR_PILE).play("end-turn");
        assertThat(table.story()).containsExactly("Seat 1's turn ends.", "Seat 2's turn ends.");
        assertThat(table.seat()).isEqualTo(Seat.FIRST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 warrior# a1, 1 archer# a2, 1 warrior b2                | setup.pillars: Each seat needs a pillar.
            1 warrior# a1, 3 warrior# a2                             | setup.pillars[1].seat: The seats are 1 and 2.
            1 warrior# a1, 1 warrior# a2                             | setup.pillars[1].kind: A seat has one of each kind at most.
            1 warrior# a1, 2 warrior# a15                            | setup.pillars[1].cell: There is no cell a15
            1 warrior# a1, 2 warrior# a2, 1 warrior b2, bones b2     | setup.piles[0].cell: A cell holds one thing
            1 warrior# a1, 2 warrior# a2, 1 warrior b2 0             | setup.necromancers[0].power: Expected a whole number from 1
            1 warrior# a1, 2 warrior# a2                             | setup.necromancers: One seat at least needs a necromancer
            """)
    void aSetUpThatCannotBePlayedIsRefusedWithItsField(String things, String complaint) {
        assertThatThrownBy(() -> table(things)).isInstanceOf(Malformed.class).hasMessageStartingWith(complaint);
    }
}
