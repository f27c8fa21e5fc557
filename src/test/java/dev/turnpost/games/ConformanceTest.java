package dev.turnpost.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.highcard.HighCard.Fact;
import dev.turnpost.games.highcard.HighCard.Move;
import dev.turnpost.games.highcard.HighCard.Table;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The kit passes a sound game, and catches each kind of fault that it claims to. */
class ConformanceTest {
    @TestFactory
    Stream<DynamicTest> aSoundGameConforms() {
        return kit(new HighCard()).tests();
    }

    @Test
    void aListedCommandThatIsRefusedIsCaught() {
        assertCaught("a listed command is accepted", new HighCard() {
            @Override
            public List<Move> legal(Table table, Seat seat) {
                return List.of(new Move.Raise(), new Move.Redraw(), new Move.Stand());
            }
        });
    }

    @Test
    void anUnlistedCommandThatIsAcceptedIsCaught() {
        assertCaught("an unlisted command is refused", new HighCard() {
            @Override
            public Decision<Fact> decide(Table table, Seat seat, Move move, Dice dice) {
                return move instanceof Move.Raise
                        ? Decision.accept(List.of(new Fact.Raised(seat)))
                        : super.decide(table, seat, move, dice);
            }
        });
    }

    @Test
    void aRollBeforeARefusalIsCaught() {
        assertCaught("a refusal comes before any roll", new HighCard() {
            @Override
            public Decision<Fact> decide(Table table, Seat seat, Move move, Dice dice) {
                dice.reveal();
                return super.decide(table, seat, move, dice);
            }
        });
    }

    @Test
    void aRefusalThatTellsASecretIsCaught() {
        assertCaught("a refusal tells no secret", new HighCard() {
            @Override
            public Decision<Fact> decide(Table table, Seat seat, Move move, Dice dice) {
                var decision = super.decide(table, seat, move, dice);
                return decision instanceof Decision.Refused ? Decision.refuse("Not with " + table + ".") : decision;
            }
        });
    }

    @Test
    void aFilterThatHidesNothingIsCaught() {
        assertCaught("resampling changes nothing that is shown", new HighCard() {
            @Override
            public Optional<Secrets<Table, Fact>> secrets() {
                return Optional.of(new Hiding() {
                    @Override
                    public Table redact(Table table, Viewer viewer) {
                        return table;
                    }
                });
            }
        });
    }

    @Test
    void aMatchThatWaitsForNobodyIsCaught() {
        assertCaught("somebody is awaited", new HighCard() {
            @Override
            public List<Fact> advance(Table table, Dice dice) {
                return table.dealt() ? List.of() : super.advance(table, dice);
            }
        });
    }

    @Test
    void stateThatIsNotInTheEventsIsCaught() {
        var calls = new AtomicInteger();
        assertCaught("folding the stored events gives the same state", new HighCard() {
            @Override
            public Table evolve(Table table, Fact fact) {
                return super.evolve(
                        table,
                        fact instanceof Fact.Drawn drawn
                                ? new Fact.Drawn(drawn.seat(), Optional.of(calls.incrementAndGet()), drawn.again())
                                : fact);
            }
        });
    }

    private static Conformance<Table, Move, Fact> kit(HighCard game) {
        return Conformance.of(
                game,
                (before, fact, after) -> assertThat(after.hands())
                        .hasSize(
                                fact instanceof Fact.Laid laid
                                        ? laid.seats()
                                        : before.hands().size()));
    }

    private static void assertCaught(String complaint, HighCard game) {
        assertThatThrownBy(() -> {
                    for (int seed = 1; seed <= 4; seed++) {
                        new Playout<>(kit(game), 3, seed).run();
                    }
                })
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(complaint);
    }
}
