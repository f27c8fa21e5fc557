package game;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import dev.turnpost.rules.simple.Fact;
import dev.turnpost.rules.simple.SimpleGame;
import java.util.List;
import java.util.Map;
import java.util.Optional;

public final class MyGameRules extends SimpleGame<MyGameRules.State, MyGameRules.Move, MyGameRules.News> {
    /** A cell holds a dot, or the number of the seat that has marked it. */
    public record State(Grid grid, Seat toMove) {}

    public sealed interface Move extends Command {}

    @Named("mark")
    public record Mark(Cell cell) implements Move {}

    public sealed interface News extends Fact<State> {}

    @Named("marked")
    public record Marked(Seat seat, Cell cell) implements News {
        @Override
        public State evolve(State state) {
            return new State(state.grid().with(cell, letter(seat)), seat.next(2));
        }
    }

    public MyGameRules() {
        super(Move.class, News.class, new State(Grid.of("...\n...\n..."), Seat.FIRST));
    }

    @Override
    public About about() {
        return new About("my-game", "My Game", "Get three in a row.", 2, 2, About.Mode.COMPETITIVE, 1);
    }

    @Override
    protected List<News> start(int seats, Dice dice) {
        return List.of();
    }

    @Override
    protected Map<Seat, List<Move>> legal(State state) {
        return Map.of(state.toMove(), Lists.map(state.grid().find('.'), Mark::new));
    }

    @Override
    protected List<News> play(State state, Seat seat, Move move, Dice dice) {
        return List.of(new Marked(seat, ((Mark) move).cell()));
    }

    @Override
    public Optional<Result> result(State state) {
        Seat last = state.toMove().next(2);
        List<Cell> marked = state.grid().find(letter(last));
        if (state.grid().lines(3).stream().anyMatch(marked::containsAll)) {
            return Optional.of(Result.win(List.of(last), "Three are in a row."));
        }
        return state.grid().find('.').isEmpty() ? Optional.of(Result.draw("The grid is full.")) : Optional.empty();
    }

    private static char letter(Seat seat) {
        return Character.forDigit(seat.number(), 10);
    }
}
