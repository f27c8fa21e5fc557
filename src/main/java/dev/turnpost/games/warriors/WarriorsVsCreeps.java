package dev.turnpost.games.warriors;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Foresight;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Timekeeping;
import dev.turnpost.rules.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One to four players program their warriors together, to bring a bomb through the creeps to the repair pad. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes") // A service file can only name the raw Game.
public final class WarriorsVsCreeps implements Game<Mission, Order, Fact> {
    private static final About ABOUT = new About(
            "warriors-vs-creeps",
            "Warriors vs Creeps",
            "Draft cards and program your warriors together, to haul a bomb through a swarm of creeps.",
            1,
            4,
            About.Mode.COOPERATIVE,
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
    public Class<Fact> eventType() {
        return Fact.class;
    }

    @Override
    public Mission initial() {
        return Mission.NONE;
    }

    @Override
    public Setup<?, Fact> setup() {
        return new Deployment();
    }

    @Override
    public Map<Seat, Turn> awaited(Mission mission) {
        Turn turn = mission.turn();
        Map<Seat, Turn> awaited = new TreeMap<>();
        Phase.of(mission).asked().forEach(seat -> awaited.put(seat, turn));
        return awaited;
    }

    @Override
    public List<Order> legal(Mission mission, Seat seat) {
        return Phase.of(mission).choices(seat);
    }

    @Override
    public Decision<Fact> decide(Mission mission, Seat seat, Order order, Dice dice) {
        Phase phase = Phase.of(mission);
        Order listed = phase.asListed(order);
        return phase.choices(seat).contains(listed)
                ? Decision.accept(mission.events(script -> phase.play(seat, listed, script)))
                : Decision.refuse(phase.objection(seat, listed)
                        .orElseGet(() -> "That is not what is asked. " + phase.prompt(seat)));
    }

    @Override
    public List<Fact> advance(Mission mission, Dice dice) {
        return Phase.advance(mission, dice);
    }

    @Override
    public Mission evolve(Mission mission, Fact fact) {
        return fact.applyTo(mission);
    }

    @Override
    public Optional<Result> result(Mission mission) {
        return mission.ending()
                .map(ending -> ending == Ending.DELIVERED
                        ? Result.win(mission.seats(), ending.reason)
                        : Result.loss(ending.reason));
    }

    @Override
    public Presentation<Mission, Order, ?> presentation() {
        return new MissionPresentation();
    }

    @Override
    public Optional<Timekeeping<Mission, Fact>> timekeeping() {
        return Optional.of(new DraftTimer());
    }

    @Override
    public Optional<Foresight<Mission, Fact>> foresight() {
        return Optional.of(new Rehearsal());
    }

    @Override
    public Judgement<Mission, Order> judgement() {
        return new Prospects();
    }
}
