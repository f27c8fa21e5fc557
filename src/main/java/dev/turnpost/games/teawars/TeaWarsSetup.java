package dev.turnpost.games.teawars;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Pace;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.codec.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The options, and the valley that they open. */
final class TeaWarsSetup implements Setup<TeaWarsSetup.Choices, TeaWarsEvent> {
    /** Since the second, boards and seats start with tuned amounts of gold. */
    static final int REVISION = 2;

    private static final int IDOLS_EACH = 2;
    private static final int PLAGUES_EACH = 8;

    /** With one idol each, these keep a postal match under a month: by the number of seats, from two. */
    private static final List<Integer> POSTAL_PLAGUES_EACH = List.of(6, 4, 3);

    record Choices(
            @Doc("postal has fewer events, and ends a turn in which nothing is left to play. usual by default.")
            Optional<Pace> pace,

            @Doc("Skips the choice of boards.") Optional<Scene> setup) {}

    record Scene(
            @Doc("One for each seat.") @Range(min = 2, max = 4)
            List<Holding> planters,

            @Doc("The whole event deck, top first. Hidden while the match runs.") @Range(max = 100)
            Optional<List<Card>> events) {}

    record Holding(
            Estate estate,

            @Doc("The board's starting gold by default.") @Range(max = 1000)
            Optional<Integer> gold,

            @Doc("Five random cards by default. Hidden while the match runs.") @Range(max = 20)
            Optional<List<Card>> hand,

            @Doc("Oldest first.") @Range(max = Farm.BUILDING_FIELDS)
            Optional<List<Card>> buildings,

            @Doc("Oldest first.") @Range(max = Farm.WORKER_FIELDS)
            Optional<List<Card>> workers) {}

    @Override
    public Class<Choices> optionsType() {
        return Choices.class;
    }

    @Override
    public boolean isStandard(Choices options) {
        return options.setup().isEmpty();
    }

    @Override
    public Choices disclosed(Choices options) {
        UnaryOperator<Holding> handless = holding ->
                new Holding(holding.estate, holding.gold, Optional.empty(), holding.buildings, holding.workers);
        return new Choices(
                options.pace(),
                options.setup()
                        .map(scene ->
                                new Scene(scene.planters.stream().map(handless).toList(), Optional.empty())));
    }

    @Override
    public Map<String, Object> postalOptions() {
        return Map.of("pace", Spelling.of(Pace.POSTAL));
    }

    @Override
    public List<TeaWarsEvent> open(Choices options, int seats, Dice dice) {
        return open(options, seats, dice, REVISION);
    }

    @Override
    public List<TeaWarsEvent> open(Choices options, int seats, Dice dice, int revision) {
        Pace pace = options.pace().orElse(Pace.USUAL);
        boolean postal = pace == Pace.POSTAL;
        // A set-up is not evened out, so that it starts with the gold that it always did.
        Figures figures = options.setup().isPresent()
                ? new Figures(Figures.FIRST.boardGold(), Figures.FIRST.seatGold(), postal)
                : Figures.tuned(seats, pace);
        int usual = options.setup().flatMap(Scene::events).isPresent() ? 0 : seats;
        return EventWriter.write(TeaWarsState.NONE, dice, writer -> {
            writer.add(new TurnEvent.ValleyOpened(
                    seats,
                    Card.mainDeck(),
                    (postal ? 1 : IDOLS_EACH) * usual,
                    (postal ? POSTAL_PLAGUES_EACH.get(seats - 2) : PLAGUES_EACH) * usual,
                    Optional.of(figures).filter(any -> revision > 1)));
            options.setup().ifPresent(scene -> lay(checked(scene, seats), writer));
        });
    }

    private static void lay(Scene scene, EventWriter writer) {
        scene.events().ifPresent(cards -> writer.add(new TurnEvent.EventsStacked(cards.size(), Optional.of(cards))));
        List<Seat> seats = writer.valley().seats();
        Function<Seat, Holding> of = seat -> scene.planters().get(seat.index());
        for (Seat seat : seats.stream().sorted(Comparator.reverseOrder()).toList()) {
            Holding holding = of.apply(seat);
            writer.add(new TurnEvent.EstateTaken(
                    seat,
                    holding.estate(),
                    holding.gold().orElse(writer.valley().figures().startingGold(holding.estate(), seat)),
                    holding.buildings().orElse(List.of()),
                    holding.workers().orElse(List.of())));
        }
        // The named cards leave the deck first, but the hands are told in seat order, which hides whose were named.
        List<Card> deck = new ArrayList<>(writer.valley().deck().cards());
        scene.planters().forEach(holding -> holding.hand().ifPresent(hand -> hand.forEach(deck::remove)));
        for (Seat seat : seats) {
            List<Card> hand = of.apply(seat).hand().orElseGet(() -> dealFrom(deck, writer.dice()));
            if (!hand.isEmpty()) {
                writer.add(EstateEvent.CardsDrawn.of(seat, hand));
            }
        }
        writer.add(new TurnEvent.HandsDealt());
    }

    private static List<Card> dealFrom(List<Card> deck, Dice dice) {
        List<Card> hand = dice.draw(deck, Math.min(Estate.STARTING_CARDS, deck.size()));
        hand.forEach(deck::remove);
        return hand;
    }

    private static Scene checked(Scene scene, int seats) {
        List<Holding> planters = scene.planters();
        if (planters.size() != seats) {
            throw new Malformed(
                    "setup.planters",
                    "The match has " + seats + " seats, but this lists " + planters.size() + " planters.");
        }
        List<Card> deck = new ArrayList<>(Card.mainDeck());
        Set<Estate> boards = EnumSet.noneOf(Estate.class);
        for (int i = 0; i < seats; i++) {
            String field = "setup.planters[" + i + "].";
            Holding holding = planters.get(i);
            if (!boards.add(holding.estate())) {
                throw new Malformed(field + "estate", "No two planters share a board.");
            }
            checkCards(field + "hand", holding.hand(), card -> card.kind != Card.Kind.PLAGUE, deck);
            checkCards(field + "buildings", holding.buildings(), card -> card.kind == Card.Kind.BUILDING, deck);
            checkCards(field + "workers", holding.workers(), Card::isWorker, deck);
        }
        checkCards("setup.events", scene.events(), Card::isEvent, deck);
        return scene;
    }

    /** Takes them out of the deck. A set-up may use any number of idols and plagues. */
    private static void checkCards(String field, Optional<List<Card>> given, Predicate<Card> fits, List<Card> deck) {
        List<Card> cards = given.orElse(List.of());
        for (int i = 0; i < cards.size(); i++) {
            Card card = cards.get(i);
            if (!fits.test(card)) {
                throw new Malformed(
                        field + "[" + i + "]", "No " + card.kind + " can lie here, and " + card + " is one.");
            }
            if (!card.isEvent() && !deck.remove(card)) {
                throw new Malformed(
                        field + "[" + i + "]", "There are only " + card.copies + " copies of " + card + ".");
            }
        }
    }
}
