package dev.turnpost.games.adjacentlands;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Two lords on a hex board, each trying to bring a warrior onto the other's castle. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes") // A service file can only name the raw Game.
public final class AdjacentLands implements Game<Lands, Order, Deed> {
    private static final About ABOUT = new About(
            "adjacent-lands",
            "Adjacent Lands",
            "Two lords spread peasants, warriors and priests over a hex board, to take each other's castle.",
            2,
            2,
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
    public Class<Deed> eventType() {
        return Deed.class;
    }

    @Override
    public Lands initial() {
        return new Lands(Board.START, 0, 0, false, Trail.NONE, Trail.NONE);
    }

    @Override
    public Setup<?, Deed> setup() {
        return new Opening();
    }

    @Override
    public Map<Seat, Turn> awaited(Lands lands) {
        return result(lands).isPresent() ? Map.of() : Map.of(lands.toMove(), Turn.numbered(lands.turnsPlayed()));
    }

    @Override
    public List<Order> legal(Lands lands, Seat seat) {
        List<Order> orders = Order.allButPass(lands);
        return orders.isEmpty() ? List.of(new Order.Pass()) : orders;
    }

    @Override
    public Decision<Deed> decide(Lands lands, Seat seat, Order order, Dice dice) {
        Optional<String> objection = order.objection(lands);
        if (objection.isPresent()) {
            return Decision.refuse(objection.get());
        }
        List<Deed> deeds = new ArrayList<>(order.deeds(lands));
        deeds.add(new Deed.TurnEnded(seat));
        return Decision.accept(deeds);
    }

    @Override
    public Lands evolve(Lands lands, Deed deed) {
        return deed.applyTo(lands);
    }

    @Override
    public Optional<Result> result(Lands lands) {
        return Ending.of(lands);
    }

    @Override
    public Presentation<Lands, Order, ?> presentation() {
        return new LandsPresentation();
    }

    @Override
    public Judgement<Lands, Order> judgement() {
        return new Prospects();
    }
}
