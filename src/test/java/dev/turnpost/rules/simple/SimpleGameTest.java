package dev.turnpost.rules.simple;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.kit.Conformance;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SimpleGameTest {
    record Field(Grid grid, boolean isSown, @BySeat List<Integer> seedsLeft) {}

    sealed interface Move extends Command {}

    @Named("sow")
    record Sow(Cell cell) implements Move {}

    @Named("reap")
    record Reap(Cell cell, int sheaves) implements Move {}

    @Named("give-up")
    record GiveUp(int score) implements Move {}

    sealed interface News extends Fact<Field> {}

    @Named("cell-worked")
    record Worked(Seat seat, Cell cell, Optional<Integer> sheaves) implements News {
        @Override
        public Field evolve(Field field) {
            return new Field(field.grid.with(cell, sheaves.isEmpty() ? '1' : 'x'), true, field.seedsLeft);
        }
    }

    /** Its set-up has no events. */
    private static final class Farming extends SimpleGame<Field, Move, News> {
        Farming() {
            super(Move.class, News.class, new Field(Grid.of(".."), false, List.of(3)));
        }

        @Override
        public About about() {
            return new About("farming", "Farming", "Sow and reap.", 1, 1, About.Mode.COOPERATIVE, 1);
        }

        @Override
        protected List<News> start(int seats, Dice dice) {
            return List.of();
        }

        @Override
        protected Map<Seat, List<Move>> legal(Field field) {
            List<Move> sowing = Lists.map(field.grid.find('.'), Sow::new);
            List<Move> reaping = Lists.map(field.grid.find('1'), cell -> new Reap(cell, 2));
            return Map.of(Seat.FIRST, Lists.plus(Lists.concat(sowing, reaping), new GiveUp(-1)));
        }

        @Override
        protected List<News> play(Field field, Seat seat, Move move, Dice dice) {
            return List.of(
                    move instanceof Sow sow
                            ? new Worked(seat, sow.cell, Optional.empty())
                            : new Worked(seat, move instanceof Reap reap ? reap.cell : new Cell(0, 0), Optional.of(2)));
        }

        @Override
        public Optional<Result> result(Field field) {
            return field.grid.find('x').stream()
                    .findAny()
                    .map(cell -> Result.win(List.of(Seat.FIRST), "It is reaped."));
        }
    }

    @Test
    void theDefaultsKeepEveryRule() {
        Conformance.of(new Farming()).withMatches(5).assertKept();
    }

    @Test
    void aCellIsClickedAndAButtonComesFirstOnlyWhereTwoCommandsWantCells() {
        var table = Tabletop.open(new Farming(), 1);
        assertThat(table.sight().choices())
                .map(choice -> String.join(" ", choice.clicks()))
                .containsExactly("cell-a1", "cell-b1", "button-give-up-minus-1");
        assertThat(table.play("sow a1").sight().choices())
                .map(choice -> String.join(" ", choice.clicks()))
                .containsExactly("button-sow cell-b1", "button-reap cell-a1 button-2", "button-give-up-minus-1");
    }

    @Test
    void itsWordsComeFromItsRecords() {
        var table = Tabletop.open(new Farming(), 1).play("sow b1");
        assertThat(table.story()).containsExactly("Cell worked: seat 1, cell b1.");
        assertThat(table.sight().text()).isEqualTo("    a  b\n 1  .  1\nIs sown: yes\nSeeds left of seat 1: 3\n");
        assertThat(table.sight().prompt()).contains("You may sow, reap or give up.");
        assertThat(table.refusal("sow b1"))
                .isEqualTo("That is not possible now. You may send sow a1, reap b1 2 or give-up -1.");
        assertThat(Catalogue.rules(new Farming())).contains("Sow and reap.", "`reap cell sheaves`");
    }

    @Test
    void aMatchThatBeginsInTheInitialStateHasABoard() {
        var match = TestMatch.of(new Farming(), TestMatch.people(1)).match();
        assertThat(new SeenMatch(match, Optional.of(TestMatch.person(1)))
                        .sightIfAwaited()
                        .orElseThrow()
                        .legal())
                .hasSize(3);
    }
}
