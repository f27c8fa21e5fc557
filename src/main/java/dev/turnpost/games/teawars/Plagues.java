package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a plague does to the planter who reveals it. Siesta, drought and strike go on to shape the {@link TurnOpening}. */
final class Plagues {
    private static final Map<Card, Card> REMEDIES =
            Map.of(Card.SIESTA, Card.CANTEEN, Card.DROUGHT, Card.WELL, Card.WILDFIRE, Card.WELL);

    private Plagues() {}

    static void resolve(Card plague, EventWriter writer) {
        Planter planter = writer.mover();
        Optional<Card> protection = planter.status().calm() > 0 && plague != Card.FAIR_WEATHER
                ? Optional.of(Card.IDOL_OF_CALM)
                : Optional.ofNullable(REMEDIES.get(plague)).filter(planter.farm()::has);
        protection.ifPresentOrElse(
                by -> writer.add(new TurnEvent.PlagueAverted(writer.seat(), plague, by)), () -> strike(plague, writer));
    }

    private static void strike(Card plague, EventWriter writer) {
        TeaWarsState valley = writer.valley();
        Seat seat = writer.seat();
        Planter planter = writer.mover();
        Farm farm = planter.farm();
        List<Seat> exposed = valley.rivals().stream()
                .filter(rival -> !valley.planter(rival).status().ruined())
                .toList();
        writer.add(new TurnEvent.PlagueStruck(seat, plague));
        switch (plague) {
            case MIGRATION ->
                newest(farm.workers())
                        .ifPresent(worker -> writer.add(exposed.stream()
                                .filter(rival -> valley.planter(rival).farm().hasRoomForWorker())
                                .findFirst()
                                .<TeaWarsEvent>map(rival -> new EstateEvent.WorkerMoved(worker, seat, rival))
                                .orElse(new EstateEvent.CardLost(seat, worker))));
            case TAX -> writer.lose(seat, farm.cards().size(), plague);
            case WILDFIRE ->
                newest(farm.buildings()).ifPresent(building -> writer.add(new EstateEvent.CardLost(seat, building)));
            case STRIKE -> writer.lose(seat, farm.workers().size(), plague);
            case RATS -> writer.discardAtRandom(seat, planter.hand().size() / 2);
            case FROST ->
                Lists.concat(List.of(seat), exposed)
                        .forEach(each -> writer.lose(each, valley.planter(each).plantation(), plague));
            case FAIR_WEATHER -> writer.gain(seat, planter.plantation(), plague);
            default -> {}
        }
    }

    private static Optional<Card> newest(List<Card> cards) {
        return cards.stream().reduce((older, newer) -> newer);
    }
}
