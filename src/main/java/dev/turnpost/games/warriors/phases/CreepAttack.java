package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.CreepEvent;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Chassis;
import dev.turnpost.games.warriors.state.Ending;
import dev.turnpost.games.warriors.state.Hit;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.Round;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import java.util.Optional;

/** The creeps' hits, one by one, and then the end of the round. */
record CreepAttack(WarriorsState mission) implements Phase {
    private Hit hit() {
        return mission.pending().hits().get(0);
    }

    /** What deals with the next hit without asking anybody. */
    private Optional<WarriorsEvent> cancellation() {
        Cell creep = hit().creep();
        if (!mission.canLand(hit())) {
            return Optional.of(new CreepEvent.HitLapsed(hit()));
        }
        if (hit().seat().isEmpty()) {
            return Optional.empty();
        }
        Seat seat = hit().seat().get();
        if (mission.hasOverdrive(seat, Chassis.METAL) && !mission.round().hitIgnored()) {
            return Optional.of(new CreepEvent.HitIgnored(seat, creep));
        }
        List<Slot> shields = mission.warrior(seat).slots(stack -> stack.shield() && stack.runs(Card.SKEWER));
        return shields.isEmpty()
                ? Optional.empty()
                : Optional.of(new CreepEvent.ShieldSpent(seat, creep, shields.get(0)));
    }

    private List<Slot> tanks(Seat seat) {
        return mission.warrior(seat).slots(stack -> stack.runs(Card.FUEL_TANK));
    }

    @Override
    public List<Seat> asked() {
        return mission.pending().hits().isEmpty()
                ? List.of()
                : hit().seat()
                        .filter(seat -> !tanks(seat).isEmpty() && cancellation().isEmpty())
                        .map(List::of)
                        .orElse(List.of());
    }

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        if (mission.pending().hits().isEmpty()) {
            script.add(roundsEnd());
            return;
        }
        cancellation().ifPresentOrElse(script::add, () -> {
            script.add(new CreepEvent.HitLanded(hit()));
            if (hit().seat().isEmpty()) {
                KillsAndWounds.damageBomb(script);
            }
        });
    }

    private WarriorsEvent roundsEnd() {
        Round round = mission.round();
        if (mission.map().at(mission.field().bomb()) == MissionFigures.PAD) {
            return new RoundEvent.MissionEnded(Ending.DELIVERED);
        }
        return round.number() >= mission.briefing().lastRound()
                ? new RoundEvent.MissionEnded(Ending.TOO_LATE)
                : new RoundEvent.RoundBegan(
                        round.number() + 1,
                        round.firstPlayer().next(mission.warriors().size()));
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        return Lists.plus(Lists.map(tanks(seat), WarriorsCommand.Detonate::new), new WarriorsCommand.TakeHit());
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        if (command instanceof WarriorsCommand.Detonate detonate) {
            Warrior warrior = mission.warrior(seat);
            script.add(new CreepEvent.TankDetonated(
                    seat,
                    hit().creep(),
                    detonate.slot(),
                    warrior.stack(detonate.slot()).cards()));
            KillsAndWounds.strike(
                    seat, Card.FUEL_TANK, warrior.cell().within(mission.power(seat, detonate.slot())), script);
        } else {
            script.add(new CreepEvent.HitLanded(hit()));
        }
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.Detonate detonate
                ? Optional.of("A fuel tank works only on top of an undamaged slot, and slot " + detonate.slot()
                        + " has none.")
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        List<String> blasts = tanks(seat).stream()
                .map(slot -> "detonate " + slot + " (range " + mission.power(seat, slot) + ")")
                .toList();
        return "The creep on " + hit().creep() + " is about to hit you: " + Words.either(blasts)
                + " to give up that stack, cancel the hit and kill the creeps around you, or take-hit and draw a damage card.";
    }
}
