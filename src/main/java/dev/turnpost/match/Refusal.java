package dev.turnpost.match;

import dev.turnpost.rules.codec.Malformed;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request that is turned down and has changed nothing. The message is a sentence that a player can act on. */
public final class Refusal extends RuntimeException {
    private static final Place NOWHERE = new Place(Optional.empty(), Optional.empty(), Optional.empty());

    private final ErrorCode cause;
    private final Place place;
    private final @Nullable Duration pause;

    /**
     * Where in the request the fault lies.
     *
     * @param index of the command in its batch, from 0
     * @param line of the text, from 1
     */
    public record Place(Optional<String> field, Optional<Integer> index, Optional<Integer> line) {}

    public Refusal(ErrorCode cause, String detail) {
        this(cause, detail, NOWHERE);
    }

    private Refusal(ErrorCode cause, String detail, Place place) {
        this(cause, detail, place, null);
    }

    private Refusal(ErrorCode cause, String detail, Place place, @Nullable Duration pause) {
        super(detail, null, false, false);
        this.cause = cause;
        this.place = place;
        this.pause = pause;
    }

    public static Refusal of(ErrorCode cause, Malformed fault) {
        return new Refusal(
                cause,
                String.valueOf(fault.getMessage()),
                new Place(fault.field(), Optional.empty(), Optional.empty()));
    }

    /** The one answer for a match that does not exist and for one that the caller may not see. */
    public static Refusal noSuchMatch() {
        return new Refusal(ErrorCode.NOT_FOUND, "There is no such match, or it is private.");
    }

    public static Refusal tooSoon(String detail, Duration pause) {
        return new Refusal(ErrorCode.RATE_LIMITED, detail, NOWHERE, pause);
    }

    public static Refusal noSuchGame(String id) {
        return new Refusal(
                ErrorCode.GAME_UNAVAILABLE,
                "The game " + id
                        + " is not on this server just now. Its matches are kept with their clocks stopped, and go on when the operator puts it back.");
    }

    public static Refusal overloaded() {
        return new Refusal(ErrorCode.UNAVAILABLE, "The server has more requests than it can serve. Try again.");
    }

    /** Whether the cause is in the match's log or its game's code, which only the operator can mend. */
    public boolean isOfABrokenMatch() {
        return cause == ErrorCode.MATCH_DAMAGED
                || cause == ErrorCode.GAME_UNAVAILABLE
                || cause == ErrorCode.GAME_FAILED;
    }

    /** How long the caller must wait, where that is known. */
    public Optional<Duration> pause() {
        return Optional.ofNullable(pause);
    }

    public Refusal atIndex(int index) {
        return new Refusal(cause, detail(), new Place(place.field(), Optional.of(index), place.line()));
    }

    public Refusal onLine(int line) {
        return new Refusal(
                cause, "Line " + line + ": " + detail(), new Place(place.field(), place.index(), Optional.of(line)));
    }

    public ErrorCode cause() {
        return cause;
    }

    public String detail() {
        return String.valueOf(getMessage());
    }

    public Place place() {
        return place;
    }
}
