package dev.turnpost.games.teawars;

import static java.util.stream.Collectors.joining;

import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table of planters who are described in a few words each. */
final class TeaWarsTable {
    static final TeaWars GAME = new TeaWars();

    /** Boards without a discount on cards come first. */
    private static final List<String> BOARDS = List.of("darjeeling", "assam", "ceylon", "yunnan");

    final Tabletop<TeaWarsState, TeaWarsCommand, TeaWarsEvent> table;

    private TeaWarsTable(Tabletop<TeaWarsState, TeaWarsCommand, TeaWarsEvent> table) {
        this.table = table;
    }

    /** Seat 1 is to play, and everybody has just what is given: "GOLD [P2] [W2] [S2] FIELDS... : HAND...". */
    static TeaWarsTable inPlay(String... planters) {
        var valley = described("", planters);
        return at(valley.with(CurrentTurn.of(Seat.FIRST, CurrentTurn.Stage.PLAY)
                .withPortal(valley.mover().farm().has(Card.PORTAL))));
    }

    /** Seat 1's third turn opens with these events stacked, or its first turn if there are none. */
    static TeaWarsTable atDawn(String events, String... planters) {
        return at(described(events, planters).with(CurrentTurn.of(Seat.FIRST, CurrentTurn.Stage.BEFORE)));
    }

    static TeaWarsTable at(TeaWarsState valley) {
        return new TeaWarsTable(new Tabletop<>(new Position<>(GAME, valley), new Random(1)::nextInt));
    }

    static TeaWarsState described(String events, String... descriptions) {
        var planters = new ArrayList<Planter>();
        for (var description : descriptions) {
            var halves = (description + ":").split(":", -1);
            var words = words(halves[0]);
            var farm = Farm.BARE;
            for (var word : Lists.withoutFirst(words)) {
                var track = Track.ALL.stream()
                        .filter(each -> word.matches(letter(each) + "[23]"))
                        .findAny();
                farm = track.isPresent()
                        ? farm.with(track.get(), word.charAt(1) - '0')
                        : farm.plus(cards(word).get(0));
            }
            var board = Codec.of(Estate.class).read(BOARDS.get(planters.size()));
            planters.add(new Planter(
                    Optional.of(board),
                    Integer.parseInt(words.get(0)),
                    Pile.EMPTY.plus(cards(halves[1])),
                    farm,
                    PlanterStatus.FAIR,
                    events.isEmpty() ? 0 : 2));
        }
        var dealt = planters.stream()
                .flatMap(planter ->
                        Lists.concat(planter.hand().cards(), planter.farm().cards()).stream())
                .toList();
        return new TeaWarsState(
                planters,
                Pile.of(Card.mainDeck()).minus(dealt),
                List.of(),
                TeaWarsState.NONE.events().with(Pile.of(cards(events))),
                TeaWarsState.NONE.turn(),
                Figures.FIRST);
    }

    private static String letter(Track track) {
        return Map.of(Track.OWNER, "W", Track.PLANTATION, "P", Track.SHOP, "S").get(track);
    }

    static List<Card> cards(String names) {
        return words(names).stream().map(Codec.of(Card.class)::read).toList();
    }

    private static List<String> words(String text) {
        return Pattern.compile(" ")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    TeaWarsTable play(String commands) {
        Notation.split(commands).forEach(phrase -> table.play(phrase.text()));
        return this;
    }

    String refusal(String command) {
        return table.refusal(command);
    }

    Planter planter(int seat) {
        return table.state().planter(new Seat(seat));
    }

    /** As it was described, but with only the size of the hand. */
    String show(int seat) {
        var planter = planter(seat);
        var levels = Track.ALL.stream()
                .filter(track -> planter.farm().level(track) > 1)
                .map(track -> letter(track) + planter.farm().level(track));
        return Stream.of(
                        Stream.of(planter.gold()),
                        levels,
                        planter.farm().cards().stream(),
                        Stream.of(":", planter.hand().size()))
                .flatMap(each -> each)
                .map(String::valueOf)
                .collect(joining(" "));
    }
}
