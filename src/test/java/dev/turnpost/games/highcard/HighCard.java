package dev.turnpost.games.highcard;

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
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tiny game with all that Adjacent Lands lacks: dice, secrets, simultaneous turns of several commands, and solo play. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes")
public class HighCard implements Game<HighCard.Table, HighCard.Move, HighCard.Fact> {
    private static final int ROUNDS = 3;
    private static final int FACES = 1_000_000;

    public record Hand(Optional<Integer> card, int raises, boolean redrawn, boolean standing, int score) {}

    public record Table(int round, boolean dealt, List<Hand> hands) {
        Hand hand(Seat seat) {
            return hands.get(seat.index());
        }

        Table with(Seat seat, UnaryOperator<Hand> change) {
            var changed = new ArrayList<>(hands);
            changed.set(seat.index(), change.apply(hand(seat)));
            return new Table(round, dealt, List.copyOf(changed));
        }

        List<Seat> seats() {
            return Seat.all(hands.size());
        }
    }

    public sealed interface Move extends Command {
        @Named("raise")
        record Raise() implements Move {}

        @Named("redraw")
        record Redraw() implements Move {}

        @Named("stand")
        record Stand() implements Move {}
    }

    public sealed interface Fact extends Event {
        Table applyTo(Table table);

        @Override
        default String text() {
            return this + ".";
        }

        @Named("table-laid")
        record Laid(int seats) implements Fact {
            @Override
            public Table applyTo(Table table) {
                return new Table(1, false, Collections.nCopies(seats, new Hand(Optional.empty(), 0, false, false, 0)));
            }
        }

        @Named("card-drawn")
        record Drawn(Seat seat, Optional<Integer> card, boolean again) implements Fact {
            @Override
            public Table applyTo(Table table) {
                var drawn = table.with(seat, hand -> new Hand(card, hand.raises, again, false, hand.score));
                return new Table(table.round, true, drawn.hands);
            }
        }

        @Named("stake-raised")
        record Raised(Seat seat) implements Fact {
            @Override
            public Table applyTo(Table table) {
                return table.with(seat, hand -> new Hand(hand.card, hand.raises + 1, hand.redrawn, false, hand.score));
            }
        }

        @Named("seat-stood")
        record Stood(Seat seat) implements Fact {
            @Override
            public Table applyTo(Table table) {
                return table.with(seat, hand -> new Hand(hand.card, hand.raises, hand.redrawn, true, hand.score));
            }
        }

        @Named("round-scored")
        record Scored(List<Integer> scores) implements Fact {
            @Override
            public Table applyTo(Table table) {
                return new Table(
                        table.round + 1,
                        false,
                        scores.stream()
                                .map(score -> new Hand(Optional.empty(), 0, false, false, score))
                                .toList());
            }
        }
    }

    record Choices(Optional<String> secretMotto) {}

    @Override
    public About about() {
        return new About("high-card", "High Card", "A game for tests.", 1, 4, About.Mode.COMPETITIVE, 1);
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
    public Table initial() {
        return new Table(0, false, List.of());
    }

    @Override
    public Setup<?, Fact> setup() {
        return new Setup<Choices, Fact>() {
            @Override
            public Class<Choices> optionsType() {
                return Choices.class;
            }

            @Override
            public List<Fact> open(Choices options, int seats, Dice dice) {
                return List.of(new Fact.Laid(seats));
            }

            @Override
            public boolean isStandard(Choices options) {
                return true;
            }

            @Override
            public Choices disclosed(Choices options) {
                return new Choices(Optional.empty());
            }
        };
    }

    @Override
    public Map<Seat, Turn> awaited(Table table) {
        return table.seats().stream()
                .filter(seat -> table.dealt && !table.hand(seat).standing)
                .collect(Collectors.toMap(seat -> seat, seat -> Turn.numbered(table.round)));
    }

    @Override
    public List<Move> legal(Table table, Seat seat) {
        return Stream.<Move>of(new Move.Raise(), new Move.Redraw(), new Move.Stand())
                .filter(move -> isAllowed(table.hand(seat), move))
                .toList();
    }

    private static boolean isAllowed(Hand hand, Move move) {
        return move instanceof Move.Raise ? hand.raises < 2 : move instanceof Move.Stand || !hand.redrawn;
    }

    @Override
    public Decision<Fact> decide(Table table, Seat seat, Move move, Dice dice) {
        if (!isAllowed(table.hand(seat), move)) {
            return Decision.refuse("You may raise twice and redraw once.");
        }
        if (move instanceof Move.Redraw) {
            return Decision.accept(List.of(new Fact.Drawn(seat, Optional.of(dice.below(FACES)), true)));
        }
        return Decision.accept(List.of(move instanceof Move.Raise ? new Fact.Raised(seat) : new Fact.Stood(seat)));
    }

    @Override
    public List<Fact> advance(Table table, Dice dice) {
        if (!table.dealt) {
            return table.seats().stream()
                    .<Fact>map(seat -> new Fact.Drawn(seat, Optional.of(dice.below(FACES)), false))
                    .toList();
        }
        if (!awaited(table).isEmpty()) {
            return List.of();
        }
        dice.reveal();
        return List.of(new Fact.Scored(table.hands.stream()
                .map(hand -> hand.score + hand.card.orElseThrow() + hand.raises)
                .toList()));
    }

    @Override
    public Table evolve(Table table, Fact fact) {
        return fact.applyTo(table);
    }

    @Override
    public Optional<Result> result(Table table) {
        if (table.round <= ROUNDS) {
            return Optional.empty();
        }
        var scores = table.hands.stream().map(Hand::score).toList();
        var best = table.seats().stream()
                .filter(seat -> table.hand(seat).score == Collections.max(scores))
                .toList();
        return Optional.of(Result.win(best, "The last round is scored.").scored(scores));
    }

    @Override
    public Optional<Secrets<Table, Fact>> secrets() {
        return Optional.of(new Hiding());
    }

    public static class Hiding implements Secrets<Table, Fact> {
        @Override
        public Table redact(Table table, Viewer viewer) {
            return withRivalsCards(table, viewer, Optional::empty);
        }

        @Override
        public Optional<Fact> redactEvent(Fact fact, Viewer viewer) {
            return Optional.of(
                    fact instanceof Fact.Drawn drawn && !viewer.holds(drawn.seat)
                            ? new Fact.Drawn(drawn.seat, Optional.empty(), drawn.again)
                            : fact);
        }

        @Override
        public Table resample(Table table, Viewer viewer, Dice dice) {
            return table.dealt ? withRivalsCards(table, viewer, () -> Optional.of(dice.below(FACES))) : table;
        }

        private static Table withRivalsCards(Table table, Viewer viewer, Supplier<Optional<Integer>> card) {
            var changed = table;
            for (Seat seat : table.seats()) {
                if (!viewer.holds(seat)) {
                    changed = changed.with(
                            seat, hand -> new Hand(card.get(), hand.raises, hand.redrawn, hand.standing, hand.score));
                }
            }
            return changed;
        }
    }

    @Override
    public Presentation<Table, Move, ?> presentation() {
        return new Presentation<Table, Move, Table>() {
            @Override
            public Class<Table> viewType() {
                return Table.class;
            }

            @Override
            public Table view(Table table, Viewer viewer) {
                return table;
            }

            @Override
            public String prompt(Table table, Seat seat) {
                return "You hold " + table.hand(seat).card.orElseThrow() + ".";
            }

            @Override
            public String text(Table table, Viewer viewer) {
                return table + "\n";
            }

            @Override
            public Picture picture(Table table, Viewer viewer, List<String> names, Layout layout) {
                return layout.sheet(600)
                        .note(names + " " + table)
                        .row(Widgets.buttons(
                                Codec.of(Move.class).names().stream().map(name -> List.of(Widgets.button(name)))))
                        .picture();
            }

            @Override
            public List<String> clicks(Table table, Seat seat, Move move) {
                return List.of(Widgets.button(Notation.print(move)));
            }
        };
    }
}
