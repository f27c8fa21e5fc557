package dev.turnpost.games.necromancers;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Two players gather metal and bones, build pillars, raise necromancers and fight. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes") // A service file can only name the raw Game.
public final class Necromancers implements Game<War, Order, Omen> {
    private static final About ABOUT = new About(
            "necromancers",
            "Necromancers",
            "Gather metal and bones, raise three kinds of necromancer, and topple the other side's pillars.",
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
    public Class<Omen> eventType() {
        return Omen.class;
    }

    @Override
    public War initial() {
        return new War(new Land(List.of(), List.of(), List.of(), List.of()), 0, 0, List.of(), List.of());
    }

    @Override
    public Setup<?, Omen> setup() {
        return new Scatter();
    }

    @Override
    public Map<Seat, Turn> awaited(War war) {
        return result(war).isPresent() ? Map.of() : Map.of(war.toMove(), Turn.numbered(war.turnsPlayed()));
    }

    @Override
    public List<Order> legal(War war, Seat seat) {
        return Listing.all(war);
    }

    @Override
    public Decision<Omen> decide(War war, Seat seat, Order order, Dice dice) {
        return order.objection(war)
                .<Decision<Omen>>map(Decision::refuse)
                .orElseGet(() -> Decision.accept(play(war, order)));
    }

    @Override
    public List<Omen> advance(War war, Dice dice) {
        return Listing.anyButEnding(war) ? List.of() : play(war, new Order.EndTurn());
    }

    private List<Omen> play(War war, Order order) {
        Script<War, Omen> script = new Script<>(
                war, this::evolve, state -> Ending.byLastPillar(state).isPresent());
        order.play(script);
        return script.events();
    }

    @Override
    public War evolve(War war, Omen omen) {
        return omen.applyTo(war);
    }

    @Override
    public Optional<Result> result(War war) {
        return Ending.of(war);
    }

    @Override
    public Presentation<War, Order, ?> presentation() {
        return new WarPresentation();
    }

    @Override
    public Judgement<War, Order> judgement() {
        return new Prospects();
    }
}
