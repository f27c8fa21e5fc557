package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Showing cards, and taking them in turn. */
record Draft(WarriorsState mission) implements Phase {
    private static final int SHOWN = 5;
    private static final int TAKEN = 4;
    private static final int SHOWN_FIRST = 10;
    private static final int TAKEN_FIRST_BY_EACH = 2;

    @Override
    public List<Seat> asked() {
        List<Seat> queue = mission.pending().queue();
        return queue.isEmpty() ? queue : List.of(queue.get(0));
    }

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        if (mission.pending().stage() == PendingWork.Stage.DRAFT) {
            script.add(new RoundEvent.DraftClosed(mission.supply().offer()));
            return;
        }
        boolean first = mission.round().number() == 1;
        int wanted = (first ? SHOWN_FIRST : SHOWN) + memory();
        int beforeRefill = Math.min(wanted, mission.supply().deck().size());
        show(beforeRefill, script, dice);
        if (beforeRefill < wanted) {
            script.add(new RoundEvent.DeckRefilled());
            show(wanted - beforeRefill, script, dice);
        }
        script.add(new RoundEvent.DraftOpened(
                mission.inOrder(first ? TAKEN_FIRST_BY_EACH * mission.warriors().size() : TAKEN)));
    }

    /** The power of the first player's best memory core. */
    private int memory() {
        Seat first = mission.round().firstPlayer();
        int best = 0;
        for (Slot slot : mission.warrior(first).slots(stack -> stack.runs(Card.MEMORY_CORE))) {
            best = Math.max(best, mission.power(first, slot));
        }
        return best;
    }

    private static void show(int count, Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        if (count > 0) {
            script.add(
                    new RoundEvent.CardsShown(dice.draw(script.state().supply().deck(), count)));
        }
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        return Lists.map(Lists.distinct(mission.supply().offer()), WarriorsCommand.DraftPick::new);
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        script.add(new RoundEvent.CardPicked(seat, ((WarriorsCommand.DraftPick) command).card(), false));
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.DraftPick pick
                ? Optional.of("The offer has no " + pick.card() + "; it holds "
                        + Words.listed(Lists.distinct(mission.supply().offer())) + ".")
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        int picks = Collections.frequency(mission.pending().queue(), seat);
        return "You have " + Words.counted(picks, "pick") + " left in the draft of round "
                + mission.round().number() + ": take a card from the offer with draft-pick.";
    }
}
