package dev.turnpost.games.warriors;

import com.google.auto.service.AutoService;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.phases.Phase;
import dev.turnpost.games.warriors.presentation.WarriorsPresentation;
import dev.turnpost.games.warriors.state.Ending;
import dev.turnpost.games.warriors.state.WarriorsState;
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
public final class WarriorsVsCreeps implements Game<WarriorsState, WarriorsCommand, WarriorsEvent> {
    private static final About ABOUT = new About(
            "warriors-vs-creeps",
            "Warriors vs Creeps",
            "Draft cards and program your warriors together, to haul a bomb through a swarm of creeps.",
            1,
            4,
            About.Mode.COOPERATIVE,
            WarriorsSetup.REVISION);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public int oldestRevision() {
        return 1;
    }

    @Override
    public Class<WarriorsCommand> commandType() {
        return WarriorsCommand.class;
    }

    @Override
    public Class<WarriorsEvent> eventType() {
        return WarriorsEvent.class;
    }

    @Override
    public WarriorsState initial() {
        return WarriorsState.NONE;
    }

    @Override
    public Setup<?, WarriorsEvent> setup() {
        return new WarriorsSetup();
    }

    @Override
    public Map<Seat, Turn> awaited(WarriorsState mission) {
        Turn turn = mission.turn();
        Map<Seat, Turn> awaited = new TreeMap<>();
        Phase.of(mission).asked().forEach(seat -> awaited.put(seat, turn));
        return awaited;
    }

    @Override
    public List<WarriorsCommand> legal(WarriorsState mission, Seat seat) {
        return Phase.of(mission).choices(seat);
    }

    @Override
    public Decision<WarriorsEvent> decide(WarriorsState mission, Seat seat, WarriorsCommand command, Dice dice) {
        Phase phase = Phase.of(mission);
        WarriorsCommand listed = phase.asListed(command);
        return phase.accepts(seat, listed)
                ? Decision.accept(mission.events(script -> phase.play(seat, listed, script)))
                : Decision.refuse(phase.objection(seat, listed)
                        .orElseGet(() -> "That is not what is asked. " + phase.prompt(seat)));
    }

    @Override
    public List<WarriorsEvent> advance(WarriorsState mission, Dice dice) {
        return Phase.advance(mission, dice);
    }

    @Override
    public WarriorsState evolve(WarriorsState mission, WarriorsEvent event) {
        return event.applyTo(mission);
    }

    @Override
    public Optional<Result> result(WarriorsState mission) {
        return mission.ending()
                .map(ending -> ending == Ending.DELIVERED
                        ? Result.win(mission.seats(), ending.reason)
                        : Result.loss(ending.reason));
    }

    @Override
    public Presentation<WarriorsState, WarriorsCommand, ?> presentation() {
        return new WarriorsPresentation();
    }

    @Override
    public Optional<Timekeeping<WarriorsState, WarriorsEvent>> timekeeping() {
        return Optional.of(new DraftTimer());
    }

    @Override
    public Optional<Foresight<WarriorsState, WarriorsEvent>> foresight() {
        return Optional.of(new LineForecast());
    }

    @Override
    public Judgement<WarriorsState, WarriorsCommand> judgement() {
        return new Evaluation();
    }
}
