package dev.turnpost.games.warriors;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.games.warriors.events.RoundEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.presentation.WarriorsText;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.PendingWork.Stage;
import dev.turnpost.games.warriors.state.Round;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Pace;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A mission drawn as a diagram, played one part of a round at a time. A cell is {@code 1>} for a warrior and its facing,
 * {@code B}, {@code x} or a letter of the map; a piece may be followed by the letter that it stands on. A diagram may have
 * a second picture to the right of a bar, which is how it must end.
 */
final class WarriorsTable {
    static final WarriorsVsCreeps GAME = new WarriorsVsCreeps();

    final List<WarriorsEvent> facts = new ArrayList<>();
    WarriorsState mission;

    private final String diagram;
    private final Deque<Integer> rolls = new ArrayDeque<>();
    private final Deque<Damage> draws = new ArrayDeque<>();
    private Predicate<WarriorsEvent> isLast = fact -> false;

    private WarriorsTable(String diagram) {
        this.diagram = diagram;
        var rows = side(0).stream().map(row -> List.of(row.split(" +", -1))).toList();
        var map = new Grid(rows.stream()
                .map(row -> row.stream()
                        .map(mark -> mark.matches(".*[PRS]") ? mark.substring(mark.length() - 1) : ".")
                        .collect(joining()))
                .toList());
        Function<Cell, String> mark = cell -> rows.get(cell.y()).get(cell.x());
        Function<String, List<Cell>> find = start -> map.cells().stream()
                .filter(cell -> mark.apply(cell).startsWith(start))
                .toList();
        var warriors = Stream.of("1", "2", "3", "4")
                .flatMap(seat -> find.apply(seat).stream())
                .map(cell -> new Warrior(
                        cell,
                        Facing.CLOCKWISE.get("^>v<".indexOf(mark.apply(cell).charAt(1))),
                        List.of(),
                        Collections.nCopies(6, Stack.EMPTY),
                        List.of()))
                .toList();
        // A diagram that is not about the bomb leaves it out, far away.
        var bomb = find.apply("B").stream().findAny().orElse(new Cell(25, 98));
        var briefing = new MissionFigures(map, 7, 60, 15, 40, 75, Optional.empty(), Optional.empty(), Optional.of(2));
        mission = Position.initial(GAME)
                .after(List.of(
                        new RoundEvent.MissionBegan(
                                briefing, bomb, find.apply("x"), 0, warriors, Card.deck(), Damage.deck()),
                        new RoundEvent.RoundBegan(2, Seat.FIRST)))
                .state();
    }

    /** Rows may also be separated by slashes. */
    static WarriorsTable of(String diagram) {
        return new WarriorsTable(diagram.replace("/", "\n"));
    }

    static List<Card> cards(String names) {
        return Pattern.compile(" ")
                .splitAsStream(names)
                .filter(name -> !name.isEmpty())
                .map(Codec.of(Card.class)::read)
                .toList();
    }

    WarriorsTable slot(int seat, int slot, String cards) {
        return change(seat, slot, stack -> stack.holding(cards(cards)));
    }

    /** Puts a card into seat 1's first slot, at that power. */
    WarriorsTable card(String card, int power) {
        return slot(1, 1, (card + " ").repeat(power));
    }

    WarriorsTable damage(int seat, int slot, Damage damage) {
        return change(seat, slot, stack -> stack.coveredBy(damage));
    }

    WarriorsTable shield(int seat, int slot) {
        return slot(seat, slot, "skewer").change(seat, slot, stack -> stack.shielded(true));
    }

    WarriorsTable hand(int seat, String cards) {
        mission = mission.with(new Seat(seat), warrior -> warrior.withHand(cards(cards)));
        return this;
    }

    WarriorsTable kills(int kills) {
        var field = mission.field();
        mission = mission.with(new Field(field.bomb(), field.bombHealth(), field.creeps(), kills, List.of()));
        return this;
    }

    WarriorsTable health(int health) {
        mission = mission.with(mission.field().withBomb(mission.field().bomb(), health));
        return this;
    }

    WarriorsTable round(int number, int firstPlayer) {
        mission = mission.with(Round.begun(number, new Seat(firstPlayer)));
        return this;
    }

    WarriorsTable postal() {
        return under(Optional.of(Pace.POSTAL), Optional.of(2));
    }

    WarriorsTable firstRevision() {
        return under(Optional.empty(), Optional.empty());
    }

    private WarriorsTable under(Optional<Pace> pace, Optional<Integer> revision) {
        var briefing = new MissionFigures(mission.map(), 7, 60, 15, 40, 75, Optional.empty(), pace, revision);
        mission = new WarriorsState(
                briefing,
                mission.round(),
                mission.field(),
                mission.warriors(),
                mission.supply(),
                mission.pending(),
                mission.ending());
        return this;
    }

    /** Opens a draft of that offer, with the usual four picks. */
    WarriorsTable draft(String offer) {
        mission = mission.with(mission.supply().showing(cards(offer)));
        return from(PendingWork.of(Stage.DRAFT, mission.inOrder(4)), RoundEvent.DraftClosed.class::isInstance);
    }

    /** Begins with the programming, and stops before the creeps move. */
    WarriorsTable programAndRun() {
        return from(
                PendingWork.of(Stage.PROGRAM, List.of()),
                fact -> fact instanceof RoundEvent.LineFinished
                        && mission.pending().queue().isEmpty());
    }

    /** Begins with the programming, and stops when the next round begins. */
    WarriorsTable restOfTheRound() {
        return from(PendingWork.of(Stage.PROGRAM, List.of()), RoundEvent.RoundBegan.class::isInstance);
    }

    /** The damage cards to be drawn, in order. */
    WarriorsTable drawing(Damage... cards) {
        draws.addAll(List.of(cards));
        return this;
    }

    /** All other rolls, in order; after them every roll is 0. */
    WarriorsTable rolling(Integer... results) {
        rolls.addAll(List.of(results));
        return this;
    }

    WarriorsTable draft() {
        return from(PendingWork.of(Stage.DEALING, List.of()), RoundEvent.DraftClosed.class::isInstance);
    }

    WarriorsTable program() {
        return from(PendingWork.of(Stage.PROGRAM, List.of()), RoundEvent.RunBegan.class::isInstance);
    }

    /** Runs every line, and stops before the creeps move. */
    WarriorsTable run() {
        return from(
                PendingWork.of(
                        Stage.BETWEEN_LINES, mission.inOrder(mission.warriors().size())),
                fact -> fact instanceof RoundEvent.LineFinished
                        && mission.pending().queue().isEmpty());
    }

    /** Lets the creeps move, spawn and attack, and stops when the next round begins. */
    WarriorsTable creeps() {
        return from(PendingWork.of(Stage.BETWEEN_LINES, List.of()), RoundEvent.RoundBegan.class::isInstance);
    }

    /** Plays commands, separated by semicolons, each for the first seat that is asked. */
    WarriorsTable play(String commands) {
        Notation.split(requireNonNullElse(commands, "")).forEach(phrase -> play(asked().get(0), phrase.text()));
        return this;
    }

    WarriorsTable play(int seat, String command) {
        var decision = decide(seat, command);
        assertThat(decision).as(command).isInstanceOf(Decision.Accepted.class);
        return settle(((Decision.Accepted<WarriorsEvent>) decision).events());
    }

    String refusal(String command) {
        return ((Decision.Refused<WarriorsEvent>) decide(asked().get(0), command)).reason();
    }

    List<Integer> asked() {
        return GAME.awaited(mission).keySet().stream()
                .map(Seat::number)
                .sorted()
                .toList();
    }

    List<String> legal() {
        return GAME.legal(mission, new Seat(asked().get(0))).stream()
                .map(Notation::print)
                .toList();
    }

    String prompt() {
        return GAME.presentation().prompt(mission, new Seat(asked().get(0)));
    }

    List<String> story() {
        return facts.stream().map(WarriorsEvent::text).toList();
    }

    /** A line as "blaze blaze | - | aimbot!haywire | skewer+ | - | -", where a plus is a shield. */
    String line(int seat) {
        return mission.warrior(new Seat(seat)).line().stream()
                .map(stack -> (stack.cards().isEmpty()
                                ? "-"
                                : stack.cards().stream().map(Card::toString).collect(joining(" ")))
                        + (stack.shield() ? "+" : "")
                        + stack.cover().map(damage -> "!" + damage).orElse(""))
                .collect(joining(" | "));
    }

    /** Asserts that nobody is asked any more, and that the map is as the diagram's right side shows. */
    WarriorsTable endsAsDrawn() {
        assertThat(asked()).as("nobody is asked").isEmpty();
        var drawn = mission.map()
                .text(new WarriorsText(mission)::mark)
                .lines()
                .skip(1)
                .map(row -> row.substring(4).replaceAll(" +", " "));
        assertThat(drawn.collect(joining("\n")))
                .isEqualTo(
                        side(1).stream().map(row -> row.replaceAll(" +", " ")).collect(joining("\n")));
        return this;
    }

    private List<String> side(int index) {
        return diagram.lines().map(row -> row.split("\\|", -1)[index].strip()).toList();
    }

    private WarriorsTable change(int seat, int slot, UnaryOperator<Stack> change) {
        mission = mission.with(new Seat(seat), new Slot(slot), change);
        return this;
    }

    private Decision<WarriorsEvent> decide(int seat, String command) {
        assertThat(asked()).contains(seat);
        return GAME.decide(
                mission, new Seat(seat), Notation.of(WarriorsCommand.class).parse(command), Tabletop.NO_DICE);
    }

    private WarriorsTable from(PendingWork pending, Predicate<WarriorsEvent> last) {
        mission = mission.with(pending);
        isLast = last;
        return settle(GAME.advance(mission, this::roll));
    }

    private WarriorsTable settle(List<WarriorsEvent> first) {
        for (var step = first; !step.isEmpty(); step = GAME.advance(mission, this::roll)) {
            facts.addAll(step);
            mission = new Position<>(GAME, mission).after(step).state();
            if (step.stream().anyMatch(isLast)) {
                break;
            }
        }
        return this;
    }

    private int roll(int bound) {
        boolean drawing = mission.pending()
                .action()
                .filter(action -> action.steps().isEmpty())
                .isPresent();
        return drawing && !draws.isEmpty()
                ? mission.supply().damageDeck().indexOf(draws.remove())
                : requireNonNullElse(rolls.poll(), 0);
    }
}
