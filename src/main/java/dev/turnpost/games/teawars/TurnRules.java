package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Objections;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The rules that the commands of a turn share. None of them looks at any hand but the mover's. */
final class TurnRules {
    private TurnRules() {}

    static List<TeaWarsCommand> legal(TeaWarsState valley) {
        return Lists.filter(
                candidates(valley), command -> !objections(valley, command).any());
    }

    static Objections objections(TeaWarsState valley, TeaWarsCommand command) {
        boolean choosing = valley.turn().stage() == CurrentTurn.Stage.CHOOSING;
        boolean inSiesta = command instanceof TeaWarsCommand.Build
                || command instanceof TeaWarsCommand.Hire
                || command instanceof TeaWarsCommand.EndTurn;
        return new Objections()
                .when(
                        choosing != (command instanceof TeaWarsCommand.ChooseEstate),
                        () -> choosing ? "First take a board, with choose-estate." : "The boards have been chosen.")
                .when(
                        valley.turn().suffers(Card.SIESTA) && !inSiesta,
                        () -> "In a siesta you may only build, hire and end-turn.")
                .or(() -> command.objections(valley));
    }

    /** It says nothing of where a missing card is. */
    static Objections holding(TeaWarsState valley, Card card) {
        return new Objections()
                .when(!valley.mover().hand().cards().contains(card), () -> "Your hand has no " + card + ".");
    }

    /** For a card that is played from the hand as its colour. */
    static Objections playing(TeaWarsState valley, Card card, Card.Kind kind) {
        return holding(valley, card)
                .when(
                        card.kind != kind,
                        () -> "That command takes one of your " + kind + "s, and " + card + " is among the " + card.kind
                                + "s.")
                .or(() -> kind == Card.Kind.IDOL ? new Objections() : overLimit(valley, kind))
                .or(() -> unaffordable(valley, valley.mover().estate().price(card)));
    }

    static Objections overLimit(TeaWarsState valley, Card.Kind kind) {
        return new Objections()
                .when(
                        !valley.turn().hasRoomFor(kind),
                        () -> "A turn allows two cards of one colour or one of each, and you have played "
                                + Words.listed(valley.turn().played()) + ".");
    }

    static Objections unaffordable(TeaWarsState valley, int cost) {
        int gold = valley.mover().gold();
        return new Objections()
                .when(
                        cost > 0 && cost >= gold,
                        () -> "That costs " + cost + " gold; you have " + gold + ", and nobody may spend their last.");
    }

    static Objections atTop(TeaWarsState valley, Track track) {
        return new Objections()
                .when(
                        valley.mover().farm().level(track) == Track.TOP,
                        () -> "Your " + track + " is at level " + Track.TOP + ", the highest.");
    }

    private static List<TeaWarsCommand> candidates(TeaWarsState valley) {
        if (valley.turn().stage() == CurrentTurn.Stage.CHOOSING) {
            return Lists.map(valley.freeEstates(), TeaWarsCommand.ChooseEstate::new);
        }
        List<Card> hand = Lists.distinct(valley.mover().hand().cards());
        List<TeaWarsCommand> commands = new ArrayList<>();
        for (Card card : hand) {
            if (!playing(valley, card, card.kind).any()) {
                addWaysToPlay(valley, card, commands);
            }
        }
        Lists.distinct(valley.mover().farm().workers())
                .forEach(worker -> commands.add(new TeaWarsCommand.Fire(worker)));
        if (valley.turn().portalReady()) {
            hand.forEach(card -> commands.add(new TeaWarsCommand.Portal(card)));
        }
        Track.ALL.forEach(track -> commands.add(new TeaWarsCommand.Upgrade(track)));
        commands.add(new TeaWarsCommand.EndTurn());
        return commands;
    }

    private static void addWaysToPlay(TeaWarsState valley, Card card, List<TeaWarsCommand> commands) {
        List<Card> buildings = valley.mover().farm().buildings();
        switch (card.kind) {
            case BUILDING ->
                noneOrOneOf(
                        buildings.size() == Farm.BUILDING_FIELDS ? buildings : List.of(),
                        replaced -> commands.add(new TeaWarsCommand.Build(card, replaced)));
            case WORKER -> commands.add(new TeaWarsCommand.Hire(card));
            case TRICK ->
                valley.rivals()
                        .forEach(seat -> noneOrOneOf(
                                Tricks.targets(card, valley.planter(seat).farm()),
                                target -> commands.add(new TeaWarsCommand.Trick(card, seat, target))));
            case IDOL -> noneOrOneOf(Track.ALL, track -> commands.add(new TeaWarsCommand.Idol(card, track)));
            case PLAGUE -> {}
        }
    }

    private static <T> void noneOrOneOf(List<T> items, Consumer<Optional<T>> each) {
        each.accept(Optional.empty());
        Lists.distinct(items).forEach(item -> each.accept(Optional.of(item)));
    }
}
