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
public final class TeaWars implements Game<TeaWarsState, TeaWarsCommand, TeaWarsEvent> {
    private static final About ABOUT = new About(
            "tea-wars",
            "Tea Wars",
            "Grow the richest tea estate with buildings and workers, and ruin your rivals with tricks.",
            2,
            4,
            About.Mode.COMPETITIVE,
            TeaWarsSetup.REVISION);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public int oldestRevision() {
        return 1;
    }

    @Override
    public Class<TeaWarsCommand> commandType() {
        return TeaWarsCommand.class;
    }

    @Override
    public Class<TeaWarsEvent> eventType() {
        return TeaWarsEvent.class;
    }

    @Override
    public TeaWarsState initial() {
        return TeaWarsState.NONE;
    }

    @Override
    public Setup<?, TeaWarsEvent> setup() {
        return new TeaWarsSetup();
    }

    @Override
    public Map<Seat, Turn> awaited(TeaWarsState valley) {
        CurrentTurn turn = valley.turn();
        return turn.stage() == CurrentTurn.Stage.CHOOSING || turn.stage() == CurrentTurn.Stage.PLAY
                ? Map.of(turn.seat(), Turn.numbered(valley.mover().turns()))
                : Map.of();
    }

    @Override
    public List<TeaWarsCommand> legal(TeaWarsState valley, Seat seat) {
        return TurnRules.legal(valley);
    }

    @Override
    public Decision<TeaWarsEvent> decide(TeaWarsState valley, Seat seat, TeaWarsCommand command, Dice dice) {
        return TurnRules.objections(valley, command)
                .first()
                .<Decision<TeaWarsEvent>>map(Decision::refuse)
                .orElseGet(() -> Decision.accept(EventWriter.write(valley, dice, command::play)));
    }

    @Override
    public List<TeaWarsEvent> advance(TeaWarsState valley, Dice dice) {
        return EventWriter.write(valley, dice, TurnOpening::step);
    }

    @Override
    public Optional<TeaWarsCommand> forced(TeaWarsState valley, Seat seat) {
        TeaWarsCommand end = new TeaWarsCommand.EndTurn();
        return Optional.of(end)
                .filter(any ->
                        valley.figures().endsTurns() && TurnRules.legal(valley).equals(List.of(end)));
    }

    @Override
    public TeaWarsState evolve(TeaWarsState valley, TeaWarsEvent event) {
        return event.applyTo(valley);
    }

    @Override
    public Optional<Result> result(TeaWarsState valley) {
        if (valley.turn().stage() != CurrentTurn.Stage.OVER) {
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
    public Presentation<TeaWarsState, TeaWarsCommand, ?> presentation() {
        return new TeaWarsPresentation();
    }

    @Override
    public Optional<Secrets<TeaWarsState, TeaWarsEvent>> secrets() {
        return Optional.of(new TeaWarsSecrets());
    }

    @Override
    public Judgement<TeaWarsState, TeaWarsCommand> judgement() {
        return new Evaluation();
    }
}
