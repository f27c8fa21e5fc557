package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.OrderEvent;
import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The draft at the postal pace: everybody ranks the offer at once, and then the picks are dealt in the usual order. */
public record RankedDraft(WarriorsState mission) implements Phase {
    @Override
    public List<Seat> asked() {
        return Lists.filter(mission.seats(), seat -> uncovered(seat, ranking(seat)) > 0);
    }

    /** A ranking is long enough once the picks before the seat's last cannot take all of its cards. */
    private int uncovered(Seat seat, List<Card> ranking) {
        return mission.pending().queue().lastIndexOf(seat)
                + 1
                - Lists.filter(mission.supply().offer(), ranking::contains).size();
    }

    @Override
    public void step(Script<WarriorsState, WarriorsEvent> script, Dice dice) {
        mission.pending()
                .queue()
                .forEach(seat -> script.add(new RoundEvent.CardPicked(
                        seat, best(script.state(), seat).orElseThrow(), false)));
    }

    /** The seat's best card that is left, if it has ranked one. */
    public static Optional<Card> best(WarriorsState mission, Seat seat) {
        return mission.orders(seat).ranking().stream()
                .filter(mission.supply().offer()::contains)
                .findFirst();
    }

    @Override
    public List<WarriorsCommand> choices(Seat seat) {
        return Lists.map(unranked(seat), card -> new WarriorsCommand.DraftRank(List.of(card)));
    }

    /** Several cards at once are short for one after another. */
    @Override
    public boolean accepts(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.DraftRank rank
                && unranked(seat).containsAll(rank.cards());
    }

    @Override
    public void play(Seat seat, WarriorsCommand command, Script<WarriorsState, WarriorsEvent> script) {
        List<Card> needed = new ArrayList<>();
        for (Card card : Lists.distinct(((WarriorsCommand.DraftRank) command).cards())) {
            if (uncovered(seat, Lists.concat(ranking(seat), needed)) > 0) {
                needed.add(card);
            }
        }
        script.add(new OrderEvent.CardsRanked(seat, List.copyOf(needed)));
    }

    @Override
    public Optional<String> objection(Seat seat, WarriorsCommand command) {
        return command instanceof WarriorsCommand.DraftRank
                ? Optional.of(
                        "The cards of the offer that you have yet to rank are " + Words.listed(unranked(seat)) + ".")
                : Optional.empty();
    }

    @Override
    public String prompt(Seat seat) {
        int owed = Math.min(uncovered(seat, ranking(seat)), unranked(seat).size());
        return "You get "
                + Words.counted(Collections.frequency(mission.pending().queue(), seat), "card")
                + " in the draft of round " + mission.round().number()
                + ". Rank " + (owed > 1 ? "up to " : "")
                + Words.counted(owed, ranking(seat).isEmpty() ? "card" : "more card") + " of the offer with draft-rank"
                + (owed > 1 ? ", best first. You may name them all in one line." : ".");
    }

    private List<Card> ranking(Seat seat) {
        return mission.orders(seat).ranking();
    }

    private List<Card> unranked(Seat seat) {
        return Lists.minusEach(Lists.distinct(mission.supply().offer()), ranking(seat));
    }
}
