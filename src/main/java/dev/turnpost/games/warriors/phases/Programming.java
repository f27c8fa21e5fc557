package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Chassis;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All players empty their hands at once, and at the postal pace then give their orders. */
public record Programming(WarriorsState mission) implements Phase {
    @Override
    public List<Seat> asked() {
        return Lists.filter(
                mission.seats(),
                seat -> !isOrdering(seat)
                        || (mission.briefing().isPostal()
                                && !mission.orders(seat).ready()));
    }

    private boolean isOrdering(Seat seat) {
        return mission.warrior(seat).hand().isEmpty();
    }

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        script.add(new RoundEvent.RunBegan(mission.inOrder(mission.warriors().size())));
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        if (isOrdering(seat)) {
            return new Ordering(mission, seat).choices();
        }
        Warrior warrior = mission.warrior(seat);
        List<Slot> damaged = warrior.damaged();
        List<Slot> sound = Lists.minusEach(Slot.ALL, damaged);
        List<WarriorsCommand> commands = new ArrayList<>();
        for (Card card : Lists.distinct(warrior.hand())) {
            sound.forEach(slot -> commands.add(new WarriorsCommand.ProgramSlot(card, slot)));
            if (card.element.repairs()) {
                damaged.forEach(slot -> commands.add(new WarriorsCommand.ScrapRepair(card, slot)));
            } else {
                for (int one = 0; one < sound.size(); one++) {
                    for (int other = one + 1; other < sound.size(); other++) {
                        commands.add(new WarriorsCommand.ScrapSwap(card, sound.get(one), sound.get(other)));
                    }
                }
            }
            commands.add(new WarriorsCommand.Discard(card));
        }
        mission.schematics(seat).forEach(schematic -> commands.add(new WarriorsCommand.UseSchematic(schematic)));
        return commands;
    }

    /** With no slot to program and no card that repairs, only the order of the discards is left to choose. */
    @Override
    public boolean isForced(Seat seat) {
        if (isOrdering(seat)) {
            return !new Ordering(mission, seat).hasQuestions();
        }
        return mission.warrior(seat).damaged().equals(Slot.ALL)
                && choices(seat).stream().allMatch(WarriorsCommand.Discard.class::isInstance);
    }

    @Override
    public WarriorsCommand asListed(WarriorsCommand command) {
        return command instanceof WarriorsCommand.ScrapSwap swap
                        && swap.slot().number() > swap.other().number()
                ? new WarriorsCommand.ScrapSwap(swap.card(), /* slot= */ swap.other(), /* other= */ swap.slot())
                : command;
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        ((WarriorsCommand.Programmed) command).play(seat, script);
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.Programmed programmed
                ? programmed.objection(mission, seat)
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        if (isOrdering(seat)) {
            return new Ordering(mission, seat).prompt();
        }
        List<Schematic> schematics = mission.schematics(seat);
        boolean postal = mission.briefing().isPostal();
        return (postal ? "Play " : "The lines run once every hand is empty, so play ")
                + Words.listed(mission.warrior(seat).hand()) + " with program-slot, scrap-repair, scrap-swap or discard"
                + (schematics.isEmpty()
                        ? "."
                        : "; before your last card you may use the schematic " + Words.either(schematics) + ".")
                + (postal ? " Then give any orders, and send ready." : "");
    }

    public static Optional<String> notHeld(WarriorsState mission, Seat seat, Card card) {
        List<Card> hand = mission.warrior(seat).hand();
        return hand.contains(card)
                ? Optional.empty()
                : Optional.of("Your hand has no " + card
                        + (hand.isEmpty() ? "; it is empty." : "; it holds " + Words.listed(hand) + "."));
    }

    public static Optional<String> damaged(WarriorsState mission, Seat seat, Slot slot, String verb) {
        return mission.warrior(seat)
                .stack(slot)
                .cover()
                .map(damage ->
                        "A damaged slot cannot be " + verb + ", and slot " + slot + " is covered by " + damage + ".");
    }

    public static Optional<String> unavailable(WarriorsState mission, Seat seat, Schematic schematic) {
        List<Schematic> own = Chassis.of(seat).schematics();
        if (!own.contains(schematic)) {
            return Optional.of("Your warrior's schematics are " + Words.listed(own) + ".");
        }
        if (mission.warrior(seat).used().contains(schematic)) {
            return Optional.of("A schematic is used once, and you have used " + schematic + ".");
        }
        return mission.schematics(seat).contains(schematic)
                ? Optional.empty()
                : Optional.of("The schematic " + schematic + " unlocks at "
                        + mission.briefing().killsFor(seat, schematic) + " kills; the team has "
                        + mission.field().kills() + ".");
    }
}
