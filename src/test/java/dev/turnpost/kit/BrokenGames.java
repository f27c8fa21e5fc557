package dev.turnpost.kit;

import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.laststone.LastStone;
import dev.turnpost.games.sealedbids.SealedBids;
import dev.turnpost.games.sealedbids.SealedBids.Bid;
import dev.turnpost.games.sealedbids.SealedBids.Move;
import dev.turnpost.games.sealedbids.SealedBids.Sale;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Svg;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Games that are wrong on purpose, each with the rule that the kit must find and the fewest commands that show it. */
final class BrokenGames {
    private BrokenGames() {}

    record Broken(String fault, Rule rule, int commands, Game<?, ?, ?> game) {
        @Override
        public String toString() {
            return fault;
        }
    }

    static List<Broken> all() {
        return Stream.of(rules(), purity(), secrets()).flatMap(List::stream).toList();
    }

    private static List<Broken> rules() {
        return List.of(
                new Broken("an id with capitals", Rule.DESCRIPTION, 0, new SealedBids() {
                    @Override
                    public About about() {
                        return new About("Sealed", "Sealed", "A game.", 2, 2, About.Mode.COMPETITIVE, 1);
                    }
                }),
                new Broken("an exception in round 2", Rule.THROWS, 2, new SealedBids() {
                    @Override
                    protected List<News> play(Sale sale, Seat seat, Move move, Dice dice) {
                        return sale.round() == 2
                                ? List.of(new Seated(1 / (sale.round() - 2)))
                                : super.play(sale, seat, move, dice);
                    }
                }),
                new Broken("no end", Rule.NEVER_ENDS, Playout.MOST_COMMANDS, new LastStone() {
                    @Override
                    public Heap evolve(Heap heap, LastStone.Fact fact) {
                        return new Heap(1, heap.turn() + 1);
                    }
                }),
                new Broken("bids that are never opened", Rule.NOBODY_AWAITED, 2, new SealedBids() {
                    @Override
                    public List<News> advance(Sale sale, Dice dice) {
                        return List.of();
                    }
                }),
                new Broken("a command listed twice", Rule.LEGAL_LIST, 0, new SealedBids() {
                    @Override
                    public List<Move> legal(Sale sale, Seat seat) {
                        return Lists.plus(super.legal(sale, seat), new Bid(0));
                    }
                }),
                new Broken("a listed command that is refused", Rule.LISTED_REFUSED, 0, new SealedBids() {
                    @Override
                    public Decision<News> decide(Sale sale, Seat seat, Move move, Dice dice) {
                        return move.equals(new Bid(5))
                                ? Decision.refuse("Keep a coin.")
                                : super.decide(sale, seat, move, dice);
                    }
                }),
                new Broken("a bid beyond one's coins", Rule.UNLISTED_ACCEPTED, 0, new SealedBids() {
                    @Override
                    public Decision<News> decide(Sale sale, Seat seat, Move move, Dice dice) {
                        return Decision.accept(play(sale, seat, move, dice));
                    }
                }),
                new Broken("a roll before a refusal", Rule.REFUSAL, 0, new SealedBids() {
                    @Override
                    public Decision<News> decide(Sale sale, Seat seat, Move move, Dice dice) {
                        dice.reveal();
                        return super.decide(sale, seat, move, dice);
                    }
                }),
                new Broken("a winner who is not at the table", Rule.RESULT, 6, new SealedBids() {
                    @Override
                    public Optional<Result> result(Sale sale) {
                        return super.result(sale).map(result -> Result.win(List.of(new Seat(9)), "All is sold."));
                    }
                }),
                new Broken("a state that does not read back", Rule.STORAGE, 0, new SealedBids() {
                    @Override
                    protected List<News> start(int seats, Dice dice) {
                        return List.of(
                                new Seated(seats), new Opened(Collections.nCopies(seats, 0), List.of(new Seat(0))));
                    }
                }),
                new Broken("a click on nothing", Rule.PRESENTATION, 0, new SealedBids() {
                    @Override
                    public List<String> clicks(Sale sale, Seat seat, Move move) {
                        return List.of("coin-" + ((Bid) move).coins());
                    }
                }));
    }

    private static List<Broken> purity() {
        return List.of(
                new Broken("chance from outside the dice", Rule.NOT_DETERMINISTIC, 1, new SealedBids() {
                    private final Random own = new Random(1);

                    @Override
                    protected List<News> play(Sale sale, Seat seat, Move move, Dice dice) {
                        return super.play(sale, seat, new Bid(own.nextInt(((Bid) move).coins() + 1)), dice);
                    }
                }),
                new Broken("state that is not in the events", Rule.NOT_DETERMINISTIC, 0, new LastStone() {
                    private int calls;

                    @Override
                    public Heap evolve(Heap heap, LastStone.Fact fact) {
                        return new Heap(super.evolve(heap, fact).stones(), calls++);
                    }
                }),
                new Broken("an event that writes into the old state", Rule.CHANGED_IN_PLACE, 0, new SealedBids() {
                    @Override
                    public Sale evolve(Sale sale, News news) {
                        var next = super.evolve(sale, news);
                        if (news instanceof Written) {
                            Collections.copy(sale.bidders(), next.bidders());
                        }
                        return new Sale(next.round(), next.sealing(), new ArrayList<>(next.bidders()));
                    }
                }));
    }

    private static List<Broken> secrets() {
        return List.of(
                new Broken("a command that is shown to all", Rule.SECRET_IN_COMMAND, 1, new SealedBids() {
                    @Override
                    public Optional<Command> redactCommand(Command command, Seat sender, Viewer viewer) {
                        return Optional.of(command);
                    }
                }),
                new Broken("a command that only spectators are shown", Rule.SECRET_IN_COMMAND, 1, new SealedBids() {
                    @Override
                    public Optional<Command> redactCommand(Command command, Seat sender, Viewer viewer) {
                        return Optional.of(command)
                                .filter(shown -> viewer.seat().isEmpty());
                    }
                }),
                new Broken("an event that is not redacted", Rule.SECRET_IN_SENTENCE, 1, new SealedBids() {
                    @Override
                    public Optional<News> redactEvent(News news, Viewer viewer) {
                        return Optional.of(news);
                    }
                }),
                new Broken("a dealt card that is told to all", Rule.SECRET_IN_SENTENCE, 0, new HighCard() {
                    @Override
                    public Optional<Secrets<HighCard.Table, HighCard.Fact>> secrets() {
                        return Optional.of(new Hiding() {
                            @Override
                            public Optional<HighCard.Fact> redactEvent(HighCard.Fact fact, Viewer viewer) {
                                return Optional.of(fact);
                            }
                        });
                    }
                }),
                new Broken("a bid that shows until it is sealed", Rule.SECRET_IN_FRAME, 1, new SealedBids() {
                    @Override
                    public Sale redact(Sale sale, Viewer viewer) {
                        return sale.sealing() ? sale : super.redact(sale, viewer);
                    }
                }),
                new Broken("a forgotten reveal", Rule.SECRET_IN_PREVIEW, 1, new Unannounced()),
                new Broken(
                        "a forgotten reveal, where resample finds no twin",
                        Rule.SECRET_IN_PREVIEW,
                        1,
                        new Unannounced() {
                            @Override
                            public Sale resample(Sale seen, Viewer viewer, Dice dice) {
                                return seen;
                            }
                        }),
                new Broken("a reveal only if the rival has bid high", Rule.SECRET_IN_PREVIEW, 1, new SealedBids() {
                    @Override
                    protected List<News> play(Sale sale, Seat seat, Move move, Dice dice) {
                        if (highest(sale) > 2) {
                            dice.reveal();
                        }
                        return super.play(sale, seat, move, dice);
                    }
                }),
                new Broken("a refusal that quotes the highest bid", Rule.SECRET_IN_REFUSAL, 1, new SealedBids() {
                    @Override
                    public Decision<News> decide(Sale sale, Seat seat, Move move, Dice dice) {
                        var decision = super.decide(sale, seat, move, dice);
                        return decision instanceof Decision.Refused
                                ? Decision.refuse("The highest bid is " + highest(sale) + ".")
                                : decision;
                    }
                }),
                new Broken(
                        "a legal list without the bids that would lose",
                        Rule.SECRET_IN_LEGAL_LIST,
                        1,
                        new Unredacted() {
                            @Override
                            public List<Move> legal(Sale sale, Seat seat) {
                                return Lists.filter(
                                        super.legal(sale, seat),
                                        move -> ((Bid) move).coins() == 0 || ((Bid) move).coins() >= highest(sale));
                            }
                        }),
                new Broken("a view that the author forgot", Rule.SECRET_IN_VIEW, 1, new Unredacted() {
                    @Override
                    public Sale view(Sale sale, Viewer viewer) {
                        return sale;
                    }
                }),
                new Broken("a picture with a pile as high as the bid", Rule.SECRET_IN_PICTURE, 1, new Unredacted() {
                    @Override
                    public Picture picture(Sale sale, Viewer viewer, List<String> names, Layout layout) {
                        var plain = super.picture(sale, viewer, names, layout);
                        return new Picture(
                                plain.width(),
                                plain.height(),
                                Svg.group(plain.drawing(), Svg.rect(0, 0, 9, highest(sale), 0)));
                    }
                }),
                new Broken("a resample that makes nothing up", Rule.RESAMPLING, 1, new SealedBids() {
                    @Override
                    public Sale resample(Sale seen, Viewer viewer, Dice dice) {
                        return seen;
                    }
                }));
    }

    private static int highest(Sale sale) {
        return sale.bidders().stream()
                .mapToInt(bidder -> bidder.bid().orElse(0))
                .max()
                .orElse(0);
    }

    private static class Unannounced extends SealedBids {
        @Override
        public List<News> advance(Sale sale, Dice dice) {
            return super.advance(sale, bound -> 0);
        }
    }

    /** It has no filter, and hides the bids in each thing that it shows. */
    private static class Unredacted extends SealedBids {
        @Override
        public Sale redact(Sale sale, Viewer viewer) {
            return sale;
        }

        @Override
        public Sale view(Sale sale, Viewer viewer) {
            return super.redact(sale, viewer);
        }

        @Override
        public String text(Sale sale, Viewer viewer) {
            return super.text(super.redact(sale, viewer), viewer);
        }

        @Override
        public Picture picture(Sale sale, Viewer viewer, List<String> names, Layout layout) {
            return super.picture(super.redact(sale, viewer), viewer, names, layout);
        }
    }
}
