package dev.turnpost.games.teawars;

import dev.turnpost.rules.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that happens by itself as a turn opens: the event, the estate's income, and the draw. */
final class TurnOpening {
    static final int TURNS_WITHOUT_EVENT = 2;

    private TurnOpening() {}

    static void step(EventWriter writer) {
        TeaWarsState valley = writer.valley();
        Seat seat = writer.seat();
        Planter planter = writer.mover();
        switch (valley.turn().stage()) {
            case DEALING -> {
                valley.seats().forEach(each -> writer.draw(each, Estate.STARTING_CARDS));
                writer.add(new TurnEvent.HandsDealt());
            }
            case BEFORE ->
                writer.add(new TurnEvent.TurnBegan(
                        seat,
                        planter.turns() >= TURNS_WITHOUT_EVENT
                                && !planter.status().fallen()));
            case EVENT ->
                writer.add(
                        valley.events().size() == 0
                                ? new TurnEvent.EventsRanOut(seat)
                                : new TurnEvent.EventRevealed(
                                        seat, valley.events().top(writer.dice())));
            case PLAGUE -> Plagues.resolve(planter.status().event().orElseThrow(), writer);
            case HARVEST -> harvest(writer);
            case DRAW -> {
                writer.draw(
                        seat,
                        planter.owner() + Collections.frequency(planter.farm().buildings(), Card.LIBRARY));
                writer.add(new TurnEvent.PlayOpened(seat, planter.farm().has(Card.PORTAL)));
            }
            case CHOOSING, PLAY, OVER -> {}
        }
    }

    private static void harvest(EventWriter writer) {
        CurrentTurn turn = writer.valley().turn();
        Planter planter = writer.mover();
        if (turn.suffers(Card.SIESTA)) {
            writer.add(new TurnEvent.PlayOpened(turn.seat(), false));
            return;
        }
        Farm farm = planter.farm();
        List<Card> working = turn.suffers(Card.STRIKE) ? farm.buildings() : farm.cards();
        List<TurnEvent.Income> sources = new ArrayList<>();
        sources.add(new TurnEvent.Income(
                Track.PLANTATION.toString(), turn.suffers(Card.DROUGHT) ? 0 : planter.plantation() + 1));
        sources.add(new TurnEvent.Income(Track.SHOP.toString(), shopIncome(farm)));
        working.forEach(card -> sources.add(new TurnEvent.Income(card.toString(), income(card, planter))));
        sources.removeIf(income -> income.gold() == 0);
        writer.add(new TurnEvent.EstatePaid(
                turn.seat(), sources.stream().mapToInt(TurnEvent.Income::gold).sum(), List.copyOf(sources)));
        writer.lose(turn.seat(), Collections.frequency(working, Card.NEPHEW), Card.NEPHEW);
    }

    static int shopIncome(Farm farm) {
        return (farm.level(Track.SHOP) - 1) * farm.workers().size();
    }

    static int income(Card card, Planter planter) {
        Farm farm = planter.farm();
        return switch (card) {
            case CANTEEN -> farm.hasRoomForWorker() ? 0 : 1;
            case DRYING_SHED, PICKER -> 1;
            case TEAHOUSE -> planter.plantation();
            case BUNKHOUSE -> farm.workers().size();
            case TASTER -> planter.owner();
            case FOREMAN -> (farm.buildings().size() + 1) / 2;
            case MERCHANT -> planter.hand().size() / 3;
            default -> 0;
        };
    }
}
