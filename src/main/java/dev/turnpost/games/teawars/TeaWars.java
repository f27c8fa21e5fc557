package dev.turnpost.games.teawars;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Two to four planters race to be the richest, with hidden hands. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes") // A service file can only name the raw Game.
public final class TeaWars implements Game<Valley, Order, News> {
    private static final About ABOUT = new About(
            "tea-wars",
            "Tea Wars",
            "Grow the richest tea estate with buildings and workers, and ruin your rivals with tricks.",
            2,
            4,
            About.Mode.COMPETITIVE,
            1);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public Class<Order> commandType() {
        return Order.class;
    }

    @Override
    public Class<News> eventType() {
        return News.class;
    }

    @Override
    public Valley initial() {
        return Valley.NONE;
    }

    @Override
    public Setup<?, News> setup() {
        return new Founding();
    }

    @Override
    public Map<Seat, Turn> awaited(Valley valley) {
        Day day = valley.day();
        return day.stage() == Day.Stage.CHOOSING || day.stage() == Day.Stage.PLAY
                ? Map.of(day.seat(), Turn.numbered(valley.mover().turns()))
                : Map.of();
    }

    @Override
    public List<Order> legal(Valley valley, Seat seat) {
        return Play.legal(valley);
    }

    @Override
    public Decision<News> decide(Valley valley, Seat seat, Order order, Dice dice) {
        return Play.objections(valley, order)
                .first()
                .<Decision<News>>map(Decision::refuse)
                .orElseGet(() -> Decision.accept(Ledger.write(valley, dice, order::play)));
    }

    @Override
    public List<News> advance(Valley valley, Dice dice) {
        return Ledger.write(valley, dice, Dawn::step);
    }

    @Override
    public Valley evolve(Valley valley, News news) {
        return news.applyTo(valley);
    }

    @Override
    public Optional<Result> result(Valley valley) {
        if (valley.day().stage() != Day.Stage.OVER) {
            return Optional.empty();
        }
        Comparator<Planter> wealth = Comparator.comparingInt(Planter::gold)
                .thenComparingInt(planter -> planter.farm().levels().stream()
                        .mapToInt(Integer::intValue)
                        .sum());
        Planter richest = Collections.max(valley.planters(), wealth);
        List<Seat> winners = valley.seats().stream()
                .filter(seat -> wealth.compare(valley.planter(seat), richest) == 0)
                .toList();
        return Optional.of(Result.win(winners, "The events have run out, and the most gold is " + richest.gold() + ".")
                .scored(valley.planters().stream().map(Planter::gold).toList()));
    }

    @Override
    public Presentation<Valley, Order, ?> presentation() {
        return new ValleyPresentation();
    }

    @Override
    public Optional<Secrets<Valley, News>> secrets() {
        return Optional.of(new Hands());
    }

    @Override
    public Judgement<Valley, Order> judgement() {
        return new Prospects();
    }
}
