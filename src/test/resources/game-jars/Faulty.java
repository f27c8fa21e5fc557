package outside;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.simple.Fact;
import dev.turnpost.rules.simple.SimpleGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game for one that fails in whichever way its player asks for. */
public final class Faulty extends SimpleGame<Faulty.State, Faulty.Move, Faulty.News> {
    public enum Way {
        WELL,
        ROLLING,
        THROWING,
        LOOPING,
        RECURSING,
        HOARDING,
        ADVANCING,
        LISTING,
        TELLING
    }

    public record State(int moves, Way last) {}

    public sealed interface Move extends Command {}

    @Named("go")
    public record Go(Way way) implements Move {}

    public sealed interface News extends Fact<State> {}

    @Named("gone")
    public record Gone(Way way) implements News {
        @Override
        public State evolve(State state) {
            return new State(state.moves() + 1, way);
        }

        @Override
        public String text() {
            return way == Way.TELLING ? List.<String>of().get(0) : "It goes on.";
        }
    }

    public Faulty() {
        super(Move.class, News.class, new State(0, Way.WELL));
    }

    @Override
    public About about() {
        return new About("faulty", "Faulty", "A game for tests.", 1, 1, About.Mode.COOPERATIVE, 1);
    }

    @Override
    protected List<News> start(int seats, Dice dice) {
        return List.of();
    }

    @Override
    protected Map<Seat, List<Move>> legal(State state) {
        return Map.of(
                Seat.FIRST,
                state.last() == Way.LISTING
                        ? Collections.nCopies(1_000_000, new Go(Way.WELL))
                        : Lists.map(List.of(Way.values()), Go::new));
    }

    @Override
    protected List<News> play(State state, Seat seat, Move move, Dice dice) {
        Way way = ((Go) move).way();
        List<long[]> hoard = new ArrayList<>();
        while (way == Way.HOARDING) {
            hoard.add(new long[1000]);
        }
        while (way == Way.LOOPING) {
            try {
                Thread.onSpinWait();
            } catch (Throwable swallowed) {
                hoard.clear();
            }
        }
        return switch (way) {
            case THROWING -> throw new IllegalStateException("The secret is 42");
            case RECURSING -> play(state, seat, move, dice);
            case ROLLING -> List.of(new Gone(dice.pick(List.of(Way.WELL))));
            default -> List.of(new Gone(way));
        };
    }

    @Override
    public List<News> advance(State state, Dice dice) {
        return state.last() == Way.ADVANCING ? List.of(new Gone(Way.ADVANCING)) : List.of();
    }

    @Override
    public Optional<Result> result(State state) {
        return Optional.of(Result.win(List.of(Seat.FIRST), "That is enough."))
                .filter(won -> state.moves() >= 5 && state.last() == Way.WELL);
    }
}
