package dev.turnpost.games.teawars;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is hidden: other planters' hands, the main deck, and a stacked event deck. */
final class TeaWarsSecrets implements Secrets<TeaWarsState, TeaWarsEvent> {
    @Override
    public TeaWarsState redact(TeaWarsState valley, Viewer viewer) {
        List<Planter> planters = Lists.map(valley.seats(), seat -> {
            Planter planter = valley.planter(seat);
            return viewer.holds(seat) ? planter : planter.with(planter.hand().concealed());
        });
        EventDeck events = valley.events();
        return new TeaWarsState(
                planters,
                valley.deck().concealed(),
                valley.discards(),
                events.with(events.stacked().concealed()),
                valley.turn(),
                valley.figures());
    }

    @Override
    public Optional<TeaWarsEvent> redactEvent(TeaWarsEvent event, Viewer viewer) {
        return Optional.of(event.seenBy(viewer));
    }

    /** It knows which cards are out of sight, but does not remember who was seen to take one. */
    @Override
    public TeaWarsState resample(TeaWarsState seen, Viewer viewer, Dice dice) {
        List<Card> own =
                viewer.seat().map(seat -> seen.planter(seat).hand().cards()).orElse(List.of());
        List<Card> onFields = seen.planters().stream()
                .flatMap(planter -> planter.farm().cards().stream())
                .toList();
        List<Card> unseen =
                Lists.minusEach(Card.mainDeck(), Lists.concat(Lists.concat(own, onFields), seen.discards()));
        List<Card> deck = dice.draw(unseen, seen.deck().size());
        List<Card> held = new ArrayList<>(Lists.minusEach(unseen, deck));

        // The rest of the hidden cards are idols: those seen to be taken, and then any that a set-up may have dealt.
        int hidden = others(seen, viewer).stream()
                .mapToInt(seat -> seen.planter(seat).hand().size())
                .sum();
        List<Card> taken = seen.events().revealed().stream()
                .filter(card -> card.kind == Card.Kind.IDOL)
                .toList();
        Stream<Card> idols = Stream.concat(
                Lists.minusEach(taken, Lists.concat(own, seen.events().spentIdols())).stream(),
                any(dice, Card.Kind.IDOL));
        idols.limit(hidden - held.size()).forEachOrdered(held::add);

        Pile stacked = Pile.of(any(dice, Card.Kind.PLAGUE, Card.Kind.IDOL)
                .limit(seen.events().stacked().size())
                .toList());
        TeaWarsState whole = seen.withDeck(Pile.EMPTY.plus(deck), seen.discards())
                .with(seen.events().with(stacked));
        for (Seat seat : others(seen, viewer)) {
            List<Card> hand = dice.draw(held, seen.planter(seat).hand().size());
            hand.forEach(held::remove);
            whole = whole.with(seat, planter -> planter.with(Pile.EMPTY.plus(hand)));
        }
        return whole;
    }

    private static Stream<Card> any(Dice dice, Card.Kind... kinds) {
        List<Card> cards = Card.all(kinds);
        return Stream.generate(() -> dice.pick(cards));
    }

    private static List<Seat> others(TeaWarsState valley, Viewer viewer) {
        return Lists.filter(valley.seats(), seat -> !viewer.holds(seat));
    }
}
