package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Objections;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules that the commands of a turn share. None of them looks at any hand but the mover's. */
final class Play {
    private Play() {}

    static List<Order> legal(Valley valley) {
        return candidates(valley)
                .filter(order -> objection(valley, order).isEmpty())
                .toList();
    }

    static Optional<String> objection(Valley valley, Order order) {
        boolean choosing = valley.day().stage() == Day.Stage.CHOOSING;
        boolean inSiesta =
                order instanceof Order.Build || order instanceof Order.Hire || order instanceof Order.EndTurn;
        return new Objections()
                .when(
                        choosing != (order instanceof Order.ChooseEstate),
                        () -> choosing ? "First take a board, with choose-estate." : "The boards have been chosen.")
                .when(
                        valley.day().suffers(Card.SIESTA) && !inSiesta,
                        () -> "In a siesta you may only build, hire and end-turn.")
                .or(() -> order.objection(valley))
                .first();
    }

    /** It says nothing of where a missing card is. */
    static Objections holding(Valley valley, Card card) {
        return new Objections()
                .when(!valley.mover().hand().cards().contains(card), () -> "Your hand has no " + card + ".");
    }

    /** For a card that is played from the hand as its colour. */
    static Objections playing(Valley valley, Card card, Card.Kind kind) {
        return holding(valley, card)
                .when(
                        card.kind != kind,
                        () -> "That command takes one of your " + kind + "s, and " + card + " is among the " + card.kind
                                + "s.")
                .or(() -> kind == Card.Kind.IDOL ? Optional.empty() : overLimit(valley, kind))
                .or(() -> unaffordable(valley, valley.mover().estate().price(card)));
    }

    static Optional<String> overLimit(Valley valley, Card.Kind kind) {
        return Objections.unless(
                valley.day().hasRoomFor(kind),
                () -> "A turn allows two cards of one colour or one of each, and you have played "
                        + Words.listed(valley.day().played()) + ".");
    }

    static Optional<String> unaffordable(Valley valley, int cost) {
        int gold = valley.mover().gold();
        return Objections.unless(
                cost == 0 || cost < gold,
                () -> "That costs " + cost + " gold; you have " + gold + ", and nobody may spend their last.");
    }

    static Optional<String> atTop(Valley valley, Track track) {
        return Objections.unless(
                valley.mover().farm().level(track) < Track.TOP,
                () -> "Your " + track + " is at level " + Track.TOP + ", the highest.");
    }

    private static Stream<Order> candidates(Valley valley) {
        if (valley.day().stage() == Day.Stage.CHOOSING) {
            return valley.freeEstates().stream().map(Order.ChooseEstate::new);
        }
        List<Card> hand = Lists.distinct(valley.mover().hand().cards());
        List<Order> orders = new ArrayList<>();
        hand.forEach(card -> waysToPlay(valley, card).forEach(orders::add));
        valley.mover().farm().workers().stream().distinct().forEach(worker -> orders.add(new Order.Fire(worker)));
        if (valley.day().portalReady()) {
            hand.forEach(card -> orders.add(new Order.Portal(card)));
        }
        Track.ALL.forEach(track -> orders.add(new Order.Upgrade(track)));
        orders.add(new Order.EndTurn());
        return orders.stream();
    }

    private static Stream<Order> waysToPlay(Valley valley, Card card) {
        return switch (card.kind) {
            case BUILDING ->
                noneOrOneOf(valley.mover().farm().buildings()).map(replaced -> new Order.Build(card, replaced));
            case WORKER -> Stream.of(new Order.Hire(card));
            case TRICK ->
                valley.rivals().stream()
                        .flatMap(seat -> noneOrOneOf(Tricks.targets(
                                        card, valley.planter(seat).farm()))
                                .map(target -> new Order.Trick(card, seat, target)));
            case IDOL -> noneOrOneOf(Track.ALL).map(track -> new Order.Idol(card, track));
            case PLAGUE -> Stream.empty();
        };
    }

    private static <T> Stream<Optional<T>> noneOrOneOf(List<T> items) {
        return Stream.concat(
                Stream.of(Optional.empty()), items.stream().distinct().map(Optional::of));
    }
}
