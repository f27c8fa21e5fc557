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
public final class AdjacentLands implements Game<LandsState, LandsCommand, LandsEvent> {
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
    public Class<LandsCommand> commandType() {
        return LandsCommand.class;
    }

    @Override
    public Class<LandsEvent> eventType() {
        return LandsEvent.class;
    }

    @Override
    public LandsState initial() {
        return new LandsState(Board.START, 0, 0, false, Trail.NONE, Trail.NONE);
    }

    @Override
    public Setup<?, LandsEvent> setup() {
        return new LandsSetup();
    }

    @Override
    public Map<Seat, Turn> awaited(LandsState lands) {
        return result(lands).isPresent() ? Map.of() : Map.of(lands.toMove(), Turn.numbered(lands.turnsPlayed()));
    }

    @Override
    public List<LandsCommand> legal(LandsState lands, Seat seat) {
        List<LandsCommand> commands = LandsCommand.allButPass(lands);
        return commands.isEmpty() ? List.of(new LandsCommand.Pass()) : commands;
    }

    @Override
    public Decision<LandsEvent> decide(LandsState lands, Seat seat, LandsCommand command, Dice dice) {
        Optional<String> objection = command.objection(lands);
        if (objection.isPresent()) {
            return Decision.refuse(objection.get());
        }
        List<LandsEvent> events = new ArrayList<>(command.events(lands));
        events.add(new LandsEvent.TurnEnded(seat));
        return Decision.accept(events);
    }

    @Override
    public LandsState evolve(LandsState lands, LandsEvent event) {
        return event.applyTo(lands);
    }

    @Override
    public Optional<Result> result(LandsState lands) {
        return Ending.of(lands);
    }

    @Override
    public Presentation<LandsState, LandsCommand, ?> presentation() {
        return new LandsPresentation();
    }

    @Override
    public Judgement<LandsState, LandsCommand> judgement() {
        return new Evaluation();
    }
}
