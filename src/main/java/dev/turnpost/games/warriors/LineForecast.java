package dev.turnpost.games.warriors;

import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.phases.Phase;
import dev.turnpost.games.warriors.phases.Run;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Foresight;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.WatchedDice;
import java.util.List;
import java.util.Optional;

/** Runs one seat's line alone on the map as it stands, or at the postal pace the whole team's round as it is programmed so far. */
final class LineForecast implements Foresight<WarriorsState, WarriorsEvent> {
    @Override
    public Optional<Forecast<WarriorsEvent>> forecast(WarriorsState mission, Seat seat) {
        boolean toCome = mission.part() == WarriorsState.Part.PROGRAM
                || (mission.part() == WarriorsState.Part.RUN
                        && mission.pending().queue().indexOf(seat) > 0);
        if (!toCome) {
            return Optional.empty();
        }
        Script<WarriorsState, WarriorsEvent> script = mission.script();
        boolean ofTeam = mission.briefing().isPostal() && mission.part() == WarriorsState.Part.PROGRAM;
        if (ofTeam) {
            script.add(
                    new RoundEvent.RunBegan(mission.inOrder(mission.warriors().size())));
        } else {
            Run.start(seat, script);
        }
        while (goesOn(script.state(), ofTeam)) {
            WarriorsState now = script.state();
            WatchedDice dice = WatchedDice.forTrial();
            List<WarriorsEvent> step = Phase.advance(now, dice);
            if (dice.wereRolled()) {
                return ended(script, "Then the dice would decide.");
            }

            if (step.isEmpty()) {
                Phase phase = Phase.of(now);
                return ended(
                        script,
                        phase.asked().contains(seat)
                                ? "Then you would be asked. " + phase.prompt(seat)
                                : "Then " + Seat.named(phase.asked()) + " would be asked.");
            }
            step.forEach(script::add);
        }
        return ended(
                script,
                ofTeam
                        ? "That is the round as it is programmed so far."
                        : "That is all, unless other seats change the map or your line first.");
    }

    private static boolean goesOn(WarriorsState mission, boolean ofTeam) {
        return ofTeam
                ? mission.part() == WarriorsState.Part.RUN || mission.part() == WarriorsState.Part.ATTACK
                : mission.part() == WarriorsState.Part.RUN && mission.pending().stage() == PendingWork.Stage.LINE;
    }

    private static Optional<Forecast<WarriorsEvent>> ended(
            Script<WarriorsState, WarriorsEvent> script, String outlook) {
        return Optional.of(new Forecast<>(script.events(), outlook));
    }
}
