package dev.turnpost.rules;

import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import java.util.List;
import java.util.Optional;

/** A position as one viewer may know it. It never holds the true state, so nothing made from it can leak. */
public final class Sight<S extends Record, C extends Command, E extends Event> {
    private final Game<S, C, E> game;
    private final S state;
    private final Viewer viewer;

    /** A legal command, and the parts of the picture that choose it. */
    public record Choice(Command command, List<String> clicks) {}

    /** A forecast, with the view that it leads to. */
    public record Outlook(List<? extends Event> events, Object view, String text) {}

    Sight(Game<S, C, E> game, S truth, Viewer viewer) {
        this.game = game;
        this.state =
                game.secrets().map(secrets -> secrets.redact(truth, viewer)).orElse(truth);
        this.viewer = viewer;
    }

    public Game<S, C, E> game() {
        return game;
    }

    public Viewer viewer() {
        return viewer;
    }

    public Object view() {
        return Codec.json(game.presentation().view(state, viewer));
    }

    public String text() {
        return game.presentation().text(state, viewer);
    }

    public Picture picture(List<String> names, Layout layout) {
        return game.presentation().picture(state, viewer, names, layout);
    }

    public Optional<String> prompt() {
        return awaitedSeat().map(seat -> game.presentation().prompt(state, seat));
    }

    public Optional<String> clickPrompt() {
        return awaitedSeat().map(seat -> game.presentation().clickPrompt(state, seat));
    }

    public String roundName() {
        return game.presentation().roundName(state);
    }

    /** Empty unless the viewer is awaited. */
    public List<C> legal() {
        return awaitedSeat().map(seat -> game.legal(state, seat)).orElse(List.of());
    }

    public List<Choice> choices() {
        return legal().stream()
                .map(command -> new Choice(
                        command, game.presentation().clicks(state, viewer.seat().orElseThrow(), command)))
                .toList();
    }

    public Optional<Outlook> outlook() {
        return game.foresight()
                .flatMap(foresight -> viewer.seat().flatMap(seat -> foresight.forecast(state, seat)))
                .map(forecast -> new Outlook(
                        forecast.events(),
                        new Position<>(game, state)
                                .after(forecast.events())
                                .seenBy(viewer)
                                .view(),
                        forecast.outlook()));
    }

    /** A whole position that the viewer cannot tell from the true one. */
    public Position<S, C, E> imagine(Dice dice) {
        return new Position<>(
                game,
                game.secrets()
                        .map(secrets -> secrets.resample(state, viewer, dice))
                        .orElse(state));
    }

    /** One of the game's events as the viewer may know it. */
    public static <E extends Event> Optional<E> of(Game<?, ?, E> game, Event event, Viewer viewer) {
        E typed = game.eventType().cast(event);
        return game.secrets().map(secrets -> secrets.redactEvent(typed, viewer)).orElse(Optional.of(typed));
    }

    /** One of the game's commands as the viewer may know it. Its sender knows it whole. */
    public static Command of(Game<?, ?, ?> game, Command command, Seat sender, Viewer viewer) {
        return game.secrets()
                .filter(secrets -> !viewer.holds(sender))
                .map(secrets -> secrets.redactCommand(command, sender, viewer).orElseGet(Secrets.Hidden::new))
                .orElse(command);
    }

    private Optional<Seat> awaitedSeat() {
        return viewer.seat().filter(game.awaited(state)::containsKey);
    }
}
