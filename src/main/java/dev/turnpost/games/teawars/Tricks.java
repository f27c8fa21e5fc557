package dev.turnpost.games.teawars;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Objections;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Optional;

/** Whom a trick may aim at, and what it does to them. */
final class Tricks {
    private static final int THEFT = 2;
    private static final int MOST_AUDITED = 6;

    private Tricks() {}

    /** The victim's cards that this trick would choose among. */
    static List<Card> targets(Card trick, Farm farm) {
        return trick == Card.ARSON ? farm.buildings() : trick == Card.HEADHUNT ? farm.workers() : List.of();
    }

    static boolean needsTarget(Card trick) {
        return trick == Card.ARSON || trick == Card.HEADHUNT;
    }

    static Objections objections(TeaWarsState valley, TeaWarsCommand.Trick trick) {
        Card card = trick.card();
        Seat seat = trick.seat();
        if (!valley.rivals().contains(seat)) {
            return new Objections()
                    .when(
                            true,
                            () -> "A trick aims at another planter, by number: "
                                    + Words.either(Lists.sorted(valley.rivals())) + ".");
        }
        Farm farm = valley.planter(seat).farm();
        return new Objections()
                .when(
                        valley.planter(seat).status().ruined(),
                        () -> "Seat " + seat + " is ruined, and no trick touches them until their next turn.")
                .when(!needsTarget(card) && trick.target().isPresent(), () -> "Only arson and headhunt name a target.")
                .when(
                        needsTarget(card) && farm.has(Card.GUARD),
                        () -> "Seat " + seat + " has a guard, so " + card + " cannot aim at it.")
                .when(
                        needsTarget(card)
                                && trick.target()
                                        .filter(targets(card, farm)::contains)
                                        .isEmpty(),
                        () -> whichTarget(card, seat, farm))
                .when(
                        card == Card.HEADHUNT && !valley.mover().farm().hasRoomForWorker(),
                        () -> "A headhunt needs a free worker field of yours.")
                .when(
                        card == Card.NEPHEW && !farm.hasRoomForWorker(),
                        () -> "A nephew needs a free worker field, and seat " + seat + " has none.");
    }

    private static String whichTarget(Card trick, Seat seat, Farm farm) {
        List<Card> targets = Lists.distinct(targets(trick, farm));
        return "Name a " + (trick == Card.ARSON ? "building" : "worker") + " of seat " + seat
                + (targets.isEmpty() ? ", which has none." : ": " + Words.either(targets) + ".");
    }

    static void play(TeaWarsCommand.Trick trick, EventWriter writer) {
        Card card = trick.card();
        Seat seat = trick.seat();
        Planter victim = writer.valley().planter(seat);
        writer.add(new EstateEvent.TrickPlayed(writer.seat(), card, seat, card.cost, card == Card.NEPHEW));
        switch (card) {
            case THEFT -> writer.gain(writer.seat(), writer.loseToTrick(seat, THEFT, card), card);
            case DENUNCIATION -> writer.loseToTrick(seat, victim.plantation() + victim.owner(), card);
            case AUDIT -> writer.loseToTrick(seat, Math.min(MOST_AUDITED, (victim.gold() + 3) / 4), card);
            case ARSON ->
                writer.add(new EstateEvent.CardLost(seat, trick.target().orElseThrow()));
            case HEADHUNT ->
                writer.add(new EstateEvent.WorkerMoved(trick.target().orElseThrow(), seat, writer.seat()));
            case BLIGHT ->
                writer.add(new EstateEvent.LevelChanged(seat, Track.PLANTATION, Math.max(1, victim.plantation() - 1)));
            case PICKPOCKET -> {
                if (victim.hand().size() > 0) {
                    writer.add(new EstateEvent.CardStolen(
                            writer.seat(),
                            seat,
                            Optional.of(writer.dice().pick(victim.hand().cards()))));
                }
            }
            default -> {}
        }
    }
}
