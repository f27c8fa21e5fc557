package dev.turnpost.games.teawars;

import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

final class TeaWarsPresentation implements Presentation<TeaWarsState, TeaWarsCommand, TeaWarsPresentation.View> {

    record View(
            @Doc("Null once the game has run its course.") @Nullable
            Seat toMove,

            int eventsLeft,
            List<Card> discards,
            @Doc("By seat.") List<PlanterView> planters,
            @Doc("Oldest first.") List<Card> revealedEvents,
            @Doc("The colours played in this turn.") List<Card.Kind> played,

            @Doc("Whether this turn's upgrade has been bought.")
            boolean upgraded) {}

    record PlanterView(
            @Doc("Null until it is chosen.") @Nullable Estate estate,
            int gold,
            int plantation,
            int owner,
            int shop,
            @Doc("Oldest first.") List<Card> buildings,
            @Doc("Oldest first.") List<Card> workers,
            boolean ruined,
            int handSize,
            @Doc("On the viewer's own alone.") Optional<List<Card>> hand,

            @Doc("The one revealed in their latest turn.") @Nullable
            Card event,

            @Doc("How many plagues will pass without effect.")
            int calm) {}

    @Override
    public Class<View> viewType() {
        return View.class;
    }

    @Override
    public View view(TeaWarsState valley, Viewer viewer) {
        CurrentTurn turn = valley.turn();
        List<PlanterView> planters = valley.seats().stream()
                .map(valley::planter)
                .map(TeaWarsPresentation::planterView)
                .toList();
        return new View(
                turn.stage() == CurrentTurn.Stage.OVER ? null : turn.seat(),
                valley.events().size(),
                valley.discards(),
                planters,
                valley.events().revealed(),
                turn.played(),
                turn.upgraded());
    }

    private static PlanterView planterView(Planter planter) {
        Farm farm = planter.farm();
        PlanterStatus status = planter.status();
        return new PlanterView(
                planter.board().orElse(null),
                planter.gold(),
                planter.plantation(),
                planter.owner(),
                farm.level(Track.SHOP),
                farm.buildings(),
                farm.workers(),
                status.ruined(),
                planter.hand().size(),
                Optional.of(planter.hand()).filter(Pile::known).map(Pile::cards),
                status.event().orElse(null),
                status.calm());
    }

    @Override
    public String prompt(TeaWarsState valley, Seat seat) {
        if (valley.turn().stage() == CurrentTurn.Stage.CHOOSING) {
            return "Take a board with choose-estate: " + Words.either(valley.freeEstates()) + ".";
        }
        List<String> verbs = Lists.minus(Notation.types(TurnRules.legal(valley)), "end-turn");
        return (valley.turn().suffers(Card.SIESTA) ? "It is siesta. " : "") + "You have "
                + valley.mover().gold() + " gold"
                + (verbs.isEmpty()
                        ? " and nothing left to play, so end-turn."
                        : ". Play on with " + Words.either(verbs) + ", and finish with end-turn.");
    }

    @Override
    public String text(TeaWarsState valley, Viewer viewer) {
        StringBuilder text = new StringBuilder("Events left: " + valley.events().size() + ". Discards: "
                + valley.discards().size() + ".\n");
        if (valley.turn().stage() == CurrentTurn.Stage.CHOOSING) {
            text.append("\nFree boards\n");
            valley.freeEstates()
                    .forEach(estate ->
                            text.append(line(estate, "", valley.figures().text(estate))));
        }
        for (Seat seat : valley.seats()) {
            Planter planter = valley.planter(seat);
            planter.board()
                    .ifPresent(estate -> text.append("\nSeat %s, %s: %s. %s\n"
                                    .formatted(
                                            seat,
                                            estate,
                                            standing(planter),
                                            valley.figures().text(estate)))
                            .append(fields(planter)));
        }
        viewer.seat()
                .map(valley::planter)
                .filter(planter -> planter.hand().size() > 0)
                .ifPresent(planter -> {
                    text.append("\nYour hand\n");
                    planter.hand()
                            .cards()
                            .forEach(card -> text.append(
                                    line(card.kind, card + ", " + price(planter, card), card.text(planter))));
                });
        return text.toString();
    }

    private static String fields(Planter planter) {
        Farm farm = planter.farm();
        StringBuilder text = new StringBuilder();
        Track.ALL.forEach(track -> text.append(line(
                track,
                "level " + farm.level(track),
                track.text(farm)
                        + upgrade(planter, track)
                                .map(price -> " " + price + ".")
                                .orElse(""))));
        BiConsumer<String, Optional<Card>> field = (name, card) -> text.append(line(
                name,
                card.map(Card::toString).orElse("-"),
                card.map(it -> it.text(planter)).orElse("")));
        field.accept("event", planter.status().event());
        padded(farm.buildings(), Farm.BUILDING_FIELDS).forEach(card -> field.accept("building", card));
        padded(farm.workers(), Farm.WORKER_FIELDS).forEach(card -> field.accept("worker", card));
        return text.toString();
    }

    private static String line(Object field, String contents, String rules) {
        return ("  %-12s".formatted(field) + (contents.isEmpty() ? "" : "%-23s".formatted(contents)) + rules)
                        .stripTrailing()
                + "\n";
    }

    static List<Optional<Card>> padded(List<Card> cards, int fields) {
        return Lists.concat(
                cards.stream().map(Optional::of).toList(),
                Collections.nCopies(fields - cards.size(), Optional.<Card>empty()));
    }

    static String standing(Planter planter) {
        PlanterStatus status = planter.status();
        return planter.gold() + " gold, " + Words.counted(planter.hand().size(), "card") + " in hand"
                + (status.ruined() ? ", ruined" : status.fallen() ? ", skips the next event" : "")
                + (status.calm() > 0 ? ", calm for " + Words.counted(status.calm(), "plague") : "");
    }

    static Optional<String> upgrade(Planter planter, Track track) {
        return planter.farm().level(track) < Track.TOP
                ? Optional.of("Upgrade: " + planter.upgradePrice(track) + " gold")
                : Optional.empty();
    }

    static String price(Planter planter, Card card) {
        int price = planter.estate().price(card);
        return price == 0 ? "free" : price + " gold";
    }

    @Override
    public Picture picture(TeaWarsState valley, Viewer viewer, List<String> names, Layout layout) {
        return new TeaWarsPicture(valley, viewer, names, layout).draw();
    }

    @Override
    public List<String> clicks(TeaWarsState valley, Seat seat, TeaWarsCommand command) {
        return command.clicks(seat);
    }

    @Override
    public String clickPrompt(TeaWarsState valley, Seat seat) {
        if (valley.turn().stage() == CurrentTurn.Stage.CHOOSING) {
            return "Pick a board for your estate.";
        }
        return (valley.turn().suffers(Card.SIESTA) ? "It is siesta. " : "") + "You have "
                + valley.mover().gold() + " gold"
                + (TurnRules.legal(valley).size() == 1
                        ? " and nothing left to play."
                        : ". Pick a card or a field of yours, or end your turn.");
    }

    /** The rules count no rounds, so the story takes the first turns, and then one event for each planter, as a round. */
    @Override
    public String roundName(TeaWarsState valley) {
        int seats = valley.seats().size();
        return valley.turn().stage() == CurrentTurn.Stage.CHOOSING
                ? "Choosing boards"
                : "Round " + (1 + (valley.events().revealed().size() + seats - 1) / seats);
    }

    @Override
    public Cue cueOf(Event event) {
        return TeaWarsCues.of(event);
    }
}
