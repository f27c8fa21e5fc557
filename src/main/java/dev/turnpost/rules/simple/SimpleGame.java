package dev.turnpost.rules.simple;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.drawing.Svg;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game in five methods: {@link #about}, {@link #start}, {@link #legal(Record)}, {@link #play} and {@link #result}. Its events say what
 * they do to the state. All else has a default, which an override replaces.
 *
 * <p>A game with hidden information also implements {@link Secrets}. One whose state has a {@link Grid} gets a board to click on.
 *
 * @param <S> the state, a record that is never changed in place
 * @param <C> the commands, a sealed interface of {@link dev.turnpost.rules.codec.Named} records
 * @param <E> the events, the same
 */
public abstract class SimpleGame<S extends Record, C extends Command, E extends Fact<S>>
        implements Game<S, C, E>, Presentation<S, C, S> {
    private static final int MOST_SUGGESTED = 8;

    private final Class<C> commandType;
    private final Class<E> eventType;
    private final S initial;

    /** Clicks are asked for command by command, and the legal list is not made again for each. */
    private volatile @Nullable Asked lastAsked;

    private record Asked(Object state, Seat seat, boolean namesType) {}

    /** The options of a game that has none. */
    public record NoOptions() {}

    /** {@code initial} is the state before any event. */
    protected SimpleGame(Class<C> commandType, Class<E> eventType, S initial) {
        this.commandType = commandType;
        this.eventType = eventType;
        this.initial = initial;
    }

    /** The events that set a match up, if it needs any. */
    protected abstract List<E> start(int seats, Dice dice);

    /** What each seat may send now. The match waits for all that have a command. The state may be redacted for any viewer, and may lie between two events. */
    protected abstract Map<Seat, List<C>> legal(S state);

    /** What a legal command does: one event at least. If that uncovers something hidden, call {@link Dice#reveal} first. */
    protected abstract List<E> play(S state, Seat seat, C command, Dice dice);

    /** Why a command is not legal, in a sentence. The state is redacted for the seat. */
    protected String refusal(S state, Seat seat, C command) {
        List<C> legal = legal(state, seat);
        List<String> some =
                legal.stream().limit(MOST_SUGGESTED).map(Notation::print).toList();
        return "That is not possible now. You may send "
                + (legal.size() > some.size() ? String.join(", ", some) + " and others" : Words.either(some)) + ".";
    }

    /** The grid that is drawn and clicked on: by default the state's first. */
    protected Optional<Grid> grid(S state) {
        return PlainWords.parts(state).stream()
                .map(PlainWords.Part::value)
                .filter(Grid.class::isInstance)
                .map(Grid.class::cast)
                .filter(grid -> !grid.rows().isEmpty())
                .findFirst();
    }

    /** What stands on a cell, drawn around the origin and 48 wide. By default a dot is nothing, a digit that seat's token, and a letter itself. */
    protected Svg draw(S state, Cell cell) {
        return PlainPicture.letter(grid(state).orElseThrow().at(cell));
    }

    @Override
    public Class<C> commandType() {
        return commandType;
    }

    @Override
    public Class<E> eventType() {
        return eventType;
    }

    @Override
    public S initial() {
        return initial;
    }

    @Override
    public Setup<?, E> setup() {
        return new Setup<NoOptions, E>() {
            @Override
            public Class<NoOptions> optionsType() {
                return NoOptions.class;
            }

            @Override
            public List<E> open(NoOptions options, int seats, Dice dice) {
                return start(seats, dice);
            }

            @Override
            public boolean isStandard(NoOptions options) {
                return true;
            }
        };
    }

    /** By default each command is a turn of its own. */
    @Override
    public Map<Seat, Turn> awaited(S state) {
        return result(state).isPresent()
                ? Map.of()
                : legal(state).entrySet().stream()
                        .filter(seat -> !seat.getValue().isEmpty())
                        .collect(Collectors.toMap(Map.Entry::getKey, seat -> Turn.ONE_COMMAND));
    }

    @Override
    public List<C> legal(S state, Seat seat) {
        return legal(state).getOrDefault(seat, List.of());
    }

    @Override
    public Decision<E> decide(S state, Seat seat, C command, Dice dice) {
        S known =
                secrets().map(secrets -> secrets.redact(state, Viewer.at(seat))).orElse(state);
        return legal(known, seat).contains(command)
                ? Decision.accept(play(state, seat, command, dice))
                : Decision.refuse(refusal(known, seat, command));
    }

    @Override
    public S evolve(S state, E event) {
        return event.evolve(state);
    }

    @Override
    @SuppressWarnings("unchecked") // A game has no other states and events to keep secret.
    public Optional<Secrets<S, E>> secrets() {
        return this instanceof Secrets<?, ?> ? Optional.of((Secrets<S, E>) this) : Optional.empty();
    }

    @Override
    public Presentation<S, C, ?> presentation() {
        return this;
    }

    @Override
    @SuppressWarnings("unchecked") // Records are final, so a state's class is S itself.
    public Class<S> viewType() {
        return (Class<S>) initial.getClass();
    }

    @Override
    public S view(S state, Viewer viewer) {
        return state;
    }

    @Override
    public String prompt(S state, Seat seat) {
        return "You may " + Words.either(Notation.types(legal(state, seat))).replace('-', ' ') + ".";
    }

    @Override
    public String text(S state, Viewer viewer) {
        return grid(state)
                        .map(grid -> grid.text(cell -> Character.toString(grid.at(cell))))
                        .orElse("")
                + PlainWords.OF_SEATS.lines(state).stream()
                        .map(line -> line + "\n")
                        .collect(joining());
    }

    @Override
    public Picture picture(S state, Viewer viewer, List<String> names, Layout layout) {

        List<List<String>> clicks = viewer.seat()
                .filter(awaited(state)::containsKey)
                .map(seat -> Lists.map(legal(state, seat), command -> clicks(state, seat, command)))
                .orElse(List.of());
        return PlainPicture.of(state, grid(state), cell -> draw(state, cell), clicks, names, layout);
    }

    @Override
    public List<String> clicks(S state, Seat seat, C command) {
        Asked asked = lastAsked;
        if (asked == null || !asked.state.equals(state) || !asked.seat.equals(seat)) {
            asked = new Asked(state, seat, PlainClicks.haveSeveralTypes(legal(state, seat), grid(state)));
            lastAsked = asked;
        }
        return PlainClicks.of(command, grid(state), asked.namesType);
    }

    @Override
    public Cue cueOf(Event event) {
        return Cue.touching(PlainClicks.values(event).stream()
                .filter(Cell.class::isInstance)
                .map(cell -> GridPicture.id((Cell) cell))
                .toList());
    }
}
