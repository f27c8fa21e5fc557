package dev.turnpost.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.Tables;
import dev.turnpost.games.adjacentlands.AdjacentLands;
import dev.turnpost.games.heroes.HeroesOfCode;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.laststone.LastStone;
import dev.turnpost.games.necromancers.Necromancers;
import dev.turnpost.games.teawars.TeaWars;
import dev.turnpost.games.warriors.WarriorsVsCreeps;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BotTest {
    private static final String WAR =
            "{'setup': {'pillars': [{'seat': 1, 'kind': 'warrior', 'cell': 'a1', 'health': %d}, {'seat': 2, 'kind': 'warrior', 'cell': 't14', 'health': %d}], 'necromancers': [{'seat': 1, 'kind': 'warrior', 'cell': '%s', 'power': %d}, {'seat': 2, 'kind': 'warrior', 'cell': '%s', 'power': %d}], 'piles': [%s]}}";

    @Test
    void aWarriorTakesTheCastle() {
        var table = lands("CPP...W.c");
        assertThat(Thought.all(table)).containsOnly("move e7 e9");
    }

    @Test
    void theWarriorThatWouldTakeTheCastleIsKilledFirst() {
        var table = lands("C.w.W.ppc");
        assertThat(Thought.all(table)).containsOnly("move e5 e3");
    }

    @Test
    void aNecromancerTopplesTheLastPillar() {
        var table = war(1000, 100, "q11", 300, "j7", 900, pile("p10", "metal") + "," + pile("a14", "bones"));
        assertThat(Thought.all(table)).containsOnly("move warrior s13");
    }

    @Test
    void aNecromancerDefendsItsLastPillar() {
        var table = war(50, 1000, "f6", 600, "c3", 200, pile("h8", "metal") + "," + pile("a14", "bones"));
        assertThat(Thought.all(table)).containsOnly("move warrior d4");
    }

    @Test
    void theLastPileIsTakenOnlyWhenAhead() {
        assertThat(Thought.all(war(1000, 1000, "f6", 500, "s13", 300, pile("g7", "metal"))))
                .containsOnly("move warrior g7");
        assertThat(Thought.all(war(1000, 1000, "f6", 300, "s13", 500, pile("g7", "metal"))))
                .doesNotContain("move warrior g7");
    }

    @Test
    void aMageEndsTheLastBattleWithOneBlast() {
        var table = Tables.openWith(
                        new HeroesOfCode(),
                        1,
                        "{'map': ['@.1'], 'army': [{'unit': 'mage', 'count': 9}], 'enemies': [[{'unit': 'archer', 'count': 10}, {'unit': 'archer', 'count': 10}]]}")
                .play("move-army b1");
        assertThat(Thought.all(table)).containsOnly("blast");
    }

    @Test
    void theBombIsTowedOntoThePad() {
        var table = Tables.openWith(
                new WarriorsVsCreeps(),
                1,
                "{'map': ['SSR...'], 'setup': {'bomb': 'b1', 'warriors': [{'cell': 'c1', 'slots': [['blaze'], [], [], [], [], []]}]}}");
        for (var verb : List.of("draft-pick", "draft-pick", "discard", "discard")) {
            table.legal().stream()
                    .filter(text -> text.startsWith(verb))
                    .findFirst()
                    .ifPresent(table::play);
        }
        assertThat(Thought.all(table)).containsOnly("walk east 1 b1");
    }

    @Test
    void theLastTurnOfTeaWarsGoesToTheTrickThatWins() {
        var table = tea("['theft', 'teahouse']", "['picker']", "['fair-weather']")
                .play("end-turn", "end-turn", "end-turn", "end-turn");
        var choices = Thought.all(table);
        assertThat(table.legal()).contains("build teahouse");
        assertThat(choices).allMatch(choice -> choice.startsWith("trick "));
    }

    @ParameterizedTest
    @EnumSource(BotLevel.class)
    void aHiddenHandChangesNoChoice(BotLevel level) {
        var hand = "['theft', 'teahouse', 'picker', 'watchtower', 'pickpocket']";
        var one = tea(hand, "['arson', 'arson', 'audit']", "['tax', 'tax', 'tax', 'tax']");
        var other = tea(hand, "['well', 'library', 'guard']", "['rats', 'frost', 'siesta', 'tax']");
        assertThat(one.state()).isNotEqualTo(other.state());
        assertThat(one.sight().view()).isEqualTo(other.sight().view());
        assertThat(Thought.of(level, one)).isEqualTo(Thought.of(level, other));
    }

    @Test
    void aGameWithNoEstimateIsJudgedByPlayingOn() {
        var table = Tabletop.open(new HighCard(), 2, Map.of());
        var selfPlay = SelfPlay.of(table.position().game(), Map.of(), List.of(BotLevel.STRONG, BotLevel.RANDOM), 2, 1);
        var wins = IntStream.range(0, 60)
                .mapToObj(selfPlay::play)
                .filter(match -> match.wonBy(Seat.atIndex(match.bots().indexOf(BotLevel.STRONG))));
        assertThat(wins.count()).isGreaterThan(35);
    }

    @Test
    void aBotThatFailsIsReportedAndTakesALegalCommand() {
        var sight = lands("CPP...W.c").sight();
        Bot throwing = (seen, dice) -> {
            throw new ArithmeticException();
        };
        Bot cheating = (seen, dice) -> new MatchCommand.Resign();
        for (var bot : List.of(throwing, cheating)) {
            var reported = new ArrayList<Throwable>();
            assertThat(bot.orAnyLegal(reported::add).choose(sight, bound -> 0))
                    .isEqualTo(sight.legal().get(0));
            assertThat(reported).hasSize(1);
        }
    }

    private static Tabletop<?, ?, ?> lands(String middleRow) {
        var rows =
                List.of(".....", "......", ".......", "........", middleRow, "........", ".......", "......", ".....");
        return Tabletop.open(new AdjacentLands(), 2, Map.of("position", rows));
    }

    private static Tabletop<?, ?, ?> war(
            int health, int rivalsHealth, String cell, int power, String rivalsCell, int rivalsPower, String piles) {
        return Tables.openWith(
                new Necromancers(),
                2,
                WAR.formatted(health, rivalsHealth, cell, power, rivalsCell, rivalsPower, piles));
    }

    private static String pile(String cell, String resource) {
        return "{'cell': '" + cell + "', 'resource': '" + resource + "', 'amount': 20}";
    }

    /** Seat 1's first turn opens. */
    private static Tabletop<?, ?, ?> tea(String hand, String rivalsHand, String events) {
        return Tables.openWith(
                new TeaWars(),
                2,
                "{'setup': {'planters': [{'estate': 'assam', 'gold': 6, 'hand': " + hand
                        + "}, {'estate': 'ceylon', 'gold': 11, 'hand': " + rivalsHand + "}], 'events': " + events
                        + "}}");
    }

    @Test
    void aSearchWhoseTimeIsUpStopsThoughItsBudgetIsLeft() {
        var decisions = new AtomicInteger();
        var game = new LastStone() {
            @Override
            public Decision<LastStone.Fact> decide(Heap heap, Seat seat, LastStone.Move move, Dice dice) {
                decisions.incrementAndGet();
                return super.decide(heap, seat, move, dice);
            }
        };
        var sight = Tabletop.open(game, 2).sight();
        Bot.of(BotLevel.STRONG, 100, Optional.of(Duration.ZERO)).choose(sight, new Random(1)::nextInt);
        assertThat(decisions).hasValue(sight.legal().size());
        assertThatThrownBy(() -> Bot.of(BotLevel.STRONG, 100, Optional.of(Duration.ofMinutes(-1)))
                        .choose(sight, new Random(1)::nextInt))
                .hasMessageContaining("too slow");
    }
}
