package dev.turnpost.games.sealedbids;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.simple.BySeat;
import dev.turnpost.rules.simple.Fact;
import dev.turnpost.rules.simple.SimpleGame;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game whose commands are secret. The kit's broken games are each one change of it. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes")
public class SealedBids extends SimpleGame<SealedBids.Sale, SealedBids.Move, SealedBids.News>
        implements Secrets<SealedBids.Sale, SealedBids.News> {
    private static final int ROUNDS = 3;

    public record Bidder(int coins, int prizes, boolean hasBid, Optional<Integer> bid) {
        public Bidder showing(Optional<Integer> shown) {
            return new Bidder(coins, prizes, hasBid, shown);
        }
    }

    /** {@code sealing} is true between a bid's two events. */
    public record Sale(int round, boolean sealing, @BySeat List<Bidder> bidders) {
        public Bidder of(Seat seat) {
            return bidders.get(seat.index());
        }

        public List<Seat> seats() {
            return Seat.all(bidders.size());
        }

        public Sale withRivals(Viewer viewer, UnaryOperator<Bidder> change) {
            return new Sale(
                    round, sealing, Lists.map(seats(), seat -> viewer.holds(seat) ? of(seat) : change.apply(of(seat))));
        }
    }

    public sealed interface Move extends Command {}

    @Named("bid")
    public record Bid(int coins) implements Move {}

    public sealed interface News extends Fact<Sale> {}

    @Named("seated")
    public record Seated(int seats) implements News {
        @Override
        public Sale evolve(Sale sale) {
            return new Sale(1, false, Collections.nCopies(seats, new Bidder(5, 0, false, Optional.empty())));
        }
    }

    @Named("bid-written")
    public record Written(Seat seat, Optional<Integer> coins) implements News {
        @Override
        public Sale evolve(Sale sale) {
            return new Sale(
                    sale.round,
                    true,
                    Lists.changed(sale.bidders, seat.index(), it -> new Bidder(it.coins, it.prizes, true, coins)));
        }
    }

    @Named("bid-sealed")
    public record Sealed() implements News {
        @Override
        public Sale evolve(Sale sale) {
            return new Sale(sale.round, false, sale.bidders);
        }
    }

    @Named("bids-opened")
    public record Opened(@BySeat List<Integer> bids, List<Seat> winners) implements News {
        @Override
        public Sale evolve(Sale sale) {
            return new Sale(
                    sale.round + 1,
                    false,
                    Lists.map(
                            sale.seats(),
                            seat -> new Bidder(
                                    sale.of(seat).coins - bids.get(seat.index()),
                                    sale.of(seat).prizes + (winners.contains(seat) ? 1 : 0),
                                    false,
                                    Optional.empty())));
        }
    }

    public SealedBids() {
        super(Move.class, News.class, new Sale(0, false, List.of()));
    }

    @Override
    public About about() {
        return new About("sealed-bids", "Sealed Bids", "A game for tests.", 2, 3, About.Mode.COMPETITIVE, 1);
    }

    @Override
    protected List<News> start(int seats, Dice dice) {
        return List.of(new Seated(seats));
    }

    @Override
    protected Map<Seat, List<Move>> legal(Sale sale) {
        return sale.seats().stream()
                .filter(seat -> !sale.of(seat).hasBid)
                .collect(Collectors.toMap(
                        seat -> seat,
                        seat -> IntStream.rangeClosed(0, sale.of(seat).coins)
                                .<Move>mapToObj(Bid::new)
                                .toList()));
    }

    @Override
    protected List<News> play(Sale sale, Seat seat, Move move, Dice dice) {
        return List.of(new Written(seat, Optional.of(((Bid) move).coins)), new Sealed());
    }

    @Override
    public List<News> advance(Sale sale, Dice dice) {
        if (!sale.bidders.stream().allMatch(Bidder::hasBid)) {
            return List.of();
        }
        dice.reveal();
        var bids = Lists.map(sale.bidders, bidder -> bidder.bid.orElseThrow());
        return List.of(new Opened(
                bids, Lists.filter(sale.seats(), seat -> bids.get(seat.index()).equals(Collections.max(bids)))));
    }

    @Override
    public Optional<Result> result(Sale sale) {
        var prizes = Lists.map(sale.bidders, Bidder::prizes);
        return sale.round <= ROUNDS
                ? Optional.empty()
                : Optional.of(Result.win(
                        Lists.filter(sale.seats(), seat -> sale.of(seat).prizes == Collections.max(prizes)),
                        "All is sold."));
    }

    @Override
    public Sale redact(Sale sale, Viewer viewer) {
        return sale.withRivals(viewer, rival -> rival.showing(Optional.empty()));
    }

    @Override
    public Optional<News> redactEvent(News news, Viewer viewer) {
        return Optional.of(
                news instanceof Written it && !viewer.holds(it.seat) ? new Written(it.seat, Optional.empty()) : news);
    }

    @Override
    public Optional<Command> redactCommand(Command command, Seat sender, Viewer viewer) {
        return Optional.empty();
    }

    @Override
    public Sale resample(Sale seen, Viewer viewer, Dice dice) {
        return seen.withRivals(
                viewer,
                rival -> rival.showing(rival.hasBid ? Optional.of(dice.below(rival.coins + 1)) : Optional.empty()));
    }
}
