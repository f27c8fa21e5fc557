package dev.turnpost.games.warriors;

import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.phases.RankedDraft;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Timekeeping;
import java.util.List;
import java.util.Optional;

/** One timer covers the whole draft. Picks that time runs out on are dealt at random, unless they were ranked. */
final class DraftTimer implements Timekeeping<WarriorsState, WarriorsEvent> {
    @Override
    public Optional<Timer> timer(WarriorsState mission) {
        return mission.briefing()
                .draftTimer()
                .filter(length -> mission.part() == WarriorsState.Part.DRAFT)
                .map(length -> new Timer(mission.turn(), length));
    }

    @Override
    public List<WarriorsEvent> expire(WarriorsState mission, Dice dice) {
        return deal(mission, mission.pending().queue(), dice);
    }

    /** Picks that the seat has in a row are one turn, so all of them are dealt. A ranking is left to a bot. */
    @Override
    public List<WarriorsEvent> timeOut(WarriorsState mission, Seat seat, Dice dice) {
        return mission.part() == WarriorsState.Part.DRAFT && !mission.briefing().isPostal()
                ? deal(
                        mission,
                        mission.pending().queue().stream()
                                .takeWhile(seat::equals)
                                .toList(),
                        dice)
                : List.of();
    }

    private static List<WarriorsEvent> deal(WarriorsState mission, List<Seat> pickers, Dice dice) {
        return mission.events(script -> pickers.forEach(seat -> script.add(RankedDraft.best(script.state(), seat)
                .map(card -> new RoundEvent.CardPicked(seat, card, false))
                .orElseGet(() -> new RoundEvent.CardPicked(
                        seat, dice.pick(script.state().supply().offer()), true)))));
    }
}
