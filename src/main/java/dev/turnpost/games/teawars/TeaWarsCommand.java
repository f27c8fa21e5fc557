package dev.turnpost.games.teawars;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Objections;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.drawing.Widgets;
import java.util.List;
import java.util.Optional;

/** The commands of the seat to move. */
public sealed interface TeaWarsCommand extends Command {
    /** The rules of its own that this would break. */
    Objections objections(TeaWarsState valley);

    void play(EventWriter writer);

    /** The ids of the picture's parts that choose it. */
    List<String> clicks(Seat mover);

    @Named("choose-estate")
    @Doc("Takes a board that nobody has.")
    record ChooseEstate(Estate estate) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return new Objections()
                    .when(
                            !valley.freeEstates().contains(estate),
                            () -> "No two planters share a board; take " + Words.either(valley.freeEstates()) + ".");
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new TurnEvent.EstateTaken(
                    writer.seat(),
                    estate,
                    writer.valley().figures().startingGold(estate, writer.seat()),
                    List.of(),
                    List.of()));
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(PartIds.board(estate));
        }
    }

    @Named("build")
    @Doc("Pays for a building from your hand. It works from your next turn on.")
    record Build(
            Card card,
            @Doc("With four buildings, the one to discard.") Optional<Card> replace) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            List<Card> buildings = valley.mover().farm().buildings();
            boolean full = buildings.size() == Farm.BUILDING_FIELDS;
            return TurnRules.playing(valley, card, Card.Kind.BUILDING)
                    .when(!full && replace.isPresent(), () -> "You have a free building field, so nothing is replaced.")
                    .when(
                            full && replace.filter(buildings::contains).isEmpty(),
                            () -> "With four buildings, name the one to discard: "
                                    + Words.either(Lists.distinct(buildings)) + ".");
        }

        @Override
        public void play(EventWriter writer) {
            replace.ifPresent(old -> writer.add(new EstateEvent.CardLost(writer.seat(), old)));
            writer.add(new EstateEvent.CardPlaced(
                    writer.seat(), card, writer.mover().estate().price(card)));
        }

        @Override
        public List<String> clicks(Seat mover) {
            return PartIds.heldThen(card, mover, replace);
        }
    }

    @Named("hire")
    @Doc("Pays for a worker from your hand, onto a free worker field.")
    record Hire(Card card) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return TurnRules.playing(valley, card, Card.Kind.WORKER)
                    .when(
                            !valley.mover().farm().hasRoomForWorker(),
                            () -> "Hiring needs a free worker field; fire a worker first.");
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new EstateEvent.CardPlaced(
                    writer.seat(), card, writer.mover().estate().price(card)));
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(PartIds.held(card));
        }
    }

    @Named("fire")
    @Doc("Discards a worker of yours. It counts as playing a worker card.")
    record Fire(Card card) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return new Objections()
                    .when(!valley.mover().farm().workers().contains(card), () -> "No " + card + " works for you.")
                    .or(() -> TurnRules.overLimit(valley, Card.Kind.WORKER));
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new EstateEvent.WorkerFired(writer.seat(), card));
            switch (card) {
                case PICKER -> writer.gain(writer.seat(), 1, card);
                case TASTER -> writer.draw(writer.seat(), 2);
                case FOREMAN ->
                    writer.gain(writer.seat(), writer.mover().farm().buildings().size(), card);
                case MERCHANT -> writer.gain(writer.seat(), 2, card);
                default -> {}
            }
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(PartIds.field(mover, card));
        }
    }

    @Named("trick")
    @Doc("Plays a trick on another planter.")
    record Trick(
            Card card,
            Seat seat,

            @Doc("For arson a building, and for headhunt a worker.")
            Optional<Card> target) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return TurnRules.playing(valley, card, Card.Kind.TRICK).or(() -> Tricks.objections(valley, this));
        }

        @Override
        public void play(EventWriter writer) {
            Tricks.play(this, writer);
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(
                    PartIds.held(card),
                    target.map(aim -> PartIds.field(seat, aim)).orElse(PartIds.planter(seat)));
        }
    }

    @Named("idol")
    @Doc("Uses an idol. It is free, and outside the limit of cards.")
    record Idol(Card card, @Doc("For the idol of growth.") Optional<Track> track) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return TurnRules.playing(valley, card, Card.Kind.IDOL)
                    .when(
                            track.isPresent() != (card == Card.IDOL_OF_GROWTH),
                            () -> "The idol-of-growth, and no other, names a track: " + Words.either(Track.ALL) + ".")
                    .or(() -> track.map(named -> TurnRules.atTop(valley, named)).orElseGet(Objections::new));
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new EstateEvent.IdolUsed(writer.seat(), card));
            switch (card) {
                case IDOL_OF_PLENTY -> writer.gain(writer.seat(), Card.plenty(writer.mover()), card);
                case IDOL_OF_WISDOM -> writer.draw(writer.seat(), 3);
                default ->
                    track.ifPresent(named -> writer.add(new EstateEvent.LevelChanged(
                            writer.seat(), named, writer.mover().farm().level(named) + 1)));
            }
        }

        @Override
        public List<String> clicks(Seat mover) {
            return PartIds.heldThen(card, mover, track);
        }
    }

    @Named("portal")
    @Doc("Once a turn, with a working portal: discards that card to draw 2.")
    record Portal(Card card) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return TurnRules.holding(valley, card)
                    .when(
                            !valley.turn().portalReady(),
                            () -> "That takes a portal that was built before this turn, and works once a turn.");
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new EstateEvent.PortalUsed(writer.seat()));
            writer.add(new EstateEvent.CardsDiscarded(writer.seat(), List.of(card)));
            writer.draw(writer.seat(), 2);
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(PartIds.field(mover, Card.PORTAL), PartIds.held(card));
        }
    }

    @Named("upgrade")
    @Doc("Once a turn, pays for the next level of a track.")
    record Upgrade(Track track) implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return new Objections()
                    .when(valley.turn().upgraded(), () -> "You may buy one upgrade a turn.")
                    .or(() -> TurnRules.atTop(valley, track))
                    .or(() -> TurnRules.unaffordable(valley, valley.mover().upgradePrice(track)));
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new EstateEvent.UpgradeBought(
                    writer.seat(),
                    track,
                    writer.mover().farm().level(track) + 1,
                    writer.mover().upgradePrice(track)));
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(PartIds.field(mover, track));
        }
    }

    @Named("end-turn")
    @Doc("Ends the turn.")
    record EndTurn() implements TeaWarsCommand {
        @Override
        public Objections objections(TeaWarsState valley) {
            return new Objections();
        }

        @Override
        public void play(EventWriter writer) {
            writer.add(new TurnEvent.TurnEnded(
                    writer.seat(), writer.valley().rivals().get(0)));
        }

        @Override
        public List<String> clicks(Seat mover) {
            return List.of(Widgets.button("end-turn"));
        }
    }
}
