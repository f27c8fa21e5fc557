package dev.turnpost.games.laststone;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Svg;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A small game that implements the whole contract itself. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes")
public class LastStone
        implements Game<LastStone.Heap, LastStone.Move, LastStone.Fact>,
                Setup<LastStone.Choices, LastStone.Fact>,
                Presentation<LastStone.Heap, LastStone.Move, LastStone.Heap> {

    public record Heap(int stones, int turn) {
        Seat mover() {
            return Seat.atIndex(turn % 2);
        }
    }

    public record Choices(
            @Range(min = 1, max = 30) @Doc("12 by default.") Optional<Integer> stones) {}

    public sealed interface Move extends Command {
        int stones();

        @Named("remove")
        record Remove(@Range(min = 1, max = 3) int stones) implements Move {}
    }

    public sealed interface Fact extends Event {
        Heap applyTo(Heap heap);

        @Named("heaped")
        record Heaped(int stones) implements Fact {
            @Override
            public Heap applyTo(Heap heap) {
                return new Heap(stones, 0);
            }

            @Override
            public String text() {
                return "The heap has " + Words.counted(stones, "stone") + ".";
            }
        }

        @Named("taken")
        record Taken(Seat seat, int stones) implements Fact {
            @Override
            public Heap applyTo(Heap heap) {
                return new Heap(heap.stones - stones, heap.turn + 1);
            }

            @Override
            public String text() {
                return "Seat " + seat + " takes " + stones + ".";
            }
        }
    }

    @Override
    public About about() {
        return new About("last-stone", "Last Stone", "Take the last stone.", 2, 2, About.Mode.COMPETITIVE, 1);
    }

    @Override
    public Class<Move> commandType() {
        return Move.class;
    }

    @Override
    public Class<Fact> eventType() {
        return Fact.class;
    }

    @Override
    public Heap initial() {
        return new Heap(0, 0);
    }

    @Override
    public Map<Seat, Turn> awaited(Heap heap) {
        return heap.stones == 0 ? Map.of() : Map.of(heap.mover(), Turn.numbered(heap.turn));
    }

    @Override
    public List<Move> legal(Heap heap, Seat seat) {
        return IntStream.rangeClosed(1, Math.min(3, heap.stones))
                .<Move>mapToObj(Move.Remove::new)
                .toList();
    }

    @Override
    public Decision<Fact> decide(Heap heap, Seat seat, Move move, Dice dice) {
        return move.stones() > heap.stones
                ? Decision.refuse("The heap has only " + heap.stones + ".")
                : Decision.accept(List.of(new Fact.Taken(seat, move.stones())));
    }

    @Override
    public Heap evolve(Heap heap, Fact fact) {
        return fact.applyTo(heap);
    }

    @Override
    public Optional<Result> result(Heap heap) {
        return heap.stones > 0
                ? Optional.empty()
                : Optional.of(Result.win(List.of(heap.mover().next(2)), "The last stone is gone."));
    }

    @Override
    public Setup<?, Fact> setup() {
        return this;
    }

    @Override
    public Class<Choices> optionsType() {
        return Choices.class;
    }

    @Override
    public List<Fact> open(Choices options, int seats, Dice dice) {
        return List.of(new Fact.Heaped(options.stones.orElse(12)));
    }

    @Override
    public boolean isStandard(Choices options) {
        return options.stones.isEmpty();
    }

    @Override
    public Presentation<Heap, Move, ?> presentation() {
        return this;
    }

    @Override
    public Class<Heap> viewType() {
        return Heap.class;
    }

    @Override
    public Heap view(Heap heap, Viewer viewer) {
        return heap;
    }

    @Override
    public String prompt(Heap heap, Seat seat) {
        return "Take one, two or three stones.";
    }

    @Override
    public String text(Heap heap, Viewer viewer) {
        return "o ".repeat(heap.stones) + "\n";
    }

    @Override
    public Picture picture(Heap heap, Viewer viewer, List<String> names, Layout layout) {
        var stones = IntStream.rangeClosed(1, heap.stones)
                .mapToObj(i -> new Picture(40, 40, Svg.circle(20, 20, 16)).withId("stone-" + i));
        return layout.sheet(640)
                .section(String.join(" against ", names), stones.toList())
                .picture();
    }

    /** A click on a stone takes it and those after it. */
    @Override
    public List<String> clicks(Heap heap, Seat seat, Move move) {
        return List.of("stone-" + (heap.stones - move.stones() + 1));
    }
}
