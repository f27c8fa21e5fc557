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
public final class Necromancers implements Game<NecromancersState, NecromancersCommand, NecromancersEvent> {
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
    public Class<NecromancersCommand> commandType() {
        return NecromancersCommand.class;
    }

    @Override
    public Class<NecromancersEvent> eventType() {
        return NecromancersEvent.class;
    }

    @Override
    public NecromancersState initial() {
        return new NecromancersState(new Land(List.of(), List.of(), List.of(), List.of()), 0, 0, List.of(), List.of());
    }

    @Override
    public Setup<?, NecromancersEvent> setup() {
        return new NecromancersSetup();
    }

    @Override
    public Map<Seat, Turn> awaited(NecromancersState war) {
        return result(war).isPresent() ? Map.of() : Map.of(war.toMove(), Turn.numbered(war.turnsPlayed()));
    }

    @Override
    public List<NecromancersCommand> legal(NecromancersState war, Seat seat) {
        return LegalCommands.all(war);
    }

    @Override
    public Decision<NecromancersEvent> decide(
            NecromancersState war, Seat seat, NecromancersCommand command, Dice dice) {
        return command.objection(war)
                .<Decision<NecromancersEvent>>map(Decision::refuse)
                .orElseGet(() -> Decision.accept(play(war, command)));
    }

    @Override
    public List<NecromancersEvent> advance(NecromancersState war, Dice dice) {
        return LegalCommands.anyButEnding(war) ? List.of() : play(war, new NecromancersCommand.EndTurn());
    }

    private List<NecromancersEvent> play(NecromancersState war, NecromancersCommand command) {
        Script<NecromancersState, NecromancersEvent> script = new Script<>(
                war, this::evolve, state -> Ending.byLastPillar(state).isPresent());
        command.play(script);
        return script.events();
    }

    @Override
    public NecromancersState evolve(NecromancersState war, NecromancersEvent event) {
        return event.applyTo(war);
    }

    @Override
    public Optional<Result> result(NecromancersState war) {
        return Ending.of(war);
    }

    @Override
    public Presentation<NecromancersState, NecromancersCommand, ?> presentation() {
        return new NecromancersPresentation();
    }

    @Override
    public Judgement<NecromancersState, NecromancersCommand> judgement() {
        return new Evaluation();
    }
}
