package dev.turnpost.games.warriors.presentation;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.phases.Phase;
import dev.turnpost.games.warriors.state.Aim;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.Collections;
import java.util.List;

/** What an awaited seat is asked to click. Its first legal command tells which question that is. */
final class ClickPrompts {
    private ClickPrompts() {}

    static String of(WarriorsState mission, Seat seat) {
        List<WarriorsCommand> choices = Phase.of(mission).choices(seat);
        WarriorsCommand first = choices.get(0);
        int picks = Collections.frequency(mission.pending().queue(), seat);
        if (first instanceof WarriorsCommand.DraftPick) {
            return "Pick a card from the offer. You have " + Words.counted(picks, "pick") + " left.";
        }
        if (first instanceof WarriorsCommand.DraftRank) {
            return "You get " + Words.counted(picks, "card") + ". Pick the one that you want "
                    + (mission.orders(seat).ranking().isEmpty() ? "most." : "next.");
        }
        if (first instanceof WarriorsCommand.Ready) {
            return "Press Ready, or first pick a slot to leave it an order.";
        }
        if (first instanceof WarriorsCommand.Programmed) {
            return "Pick a card from your hand, and a slot of your line for it.";
        }
        if (first instanceof WarriorsCommand.Repair) {
            return "Your warrior is on the repair pad. Pick the slot to mend.";
        }
        return mission.pending()
                .action()
                .filter(action -> action.card().isPresent() && action.slot().isPresent())
                .map(action -> action.cause() + ". " + forCard(action.card().orElseThrow(), choices))
                .orElse("A creep is about to hit you. Pick a fuel tank to blow up, or take the hit.");
    }

    private static String forCard(Card card, List<WarriorsCommand> choices) {
        if (choices.get(0) instanceof WarriorsCommand.Target target) {
            return card.aim == Aim.CHAIN
                    ? "Pick the creeps of the chain, in order."
                    : "Pick " + Words.counted(target.cells().size(), "creep") + " to hit.";
        }
        if (choices.get(0) instanceof WarriorsCommand.TurnTo) {
            return "Choose the way to face.";
        }
        boolean mayTow = choices.stream()
                .anyMatch(choice -> choice instanceof WarriorsCommand.Walk walk
                        && walk.tow().isPresent());
        return mayTow ? "Choose the move. To tow, first pick the load." : "Choose the move.";
    }
}
