package dev.turnpost.match;

import dev.turnpost.rules.codec.Malformed;
import java.util.Optional;

/** A request that is turned down and has changed nothing. The message is a sentence that a player can act on. */
public final class Refusal extends RuntimeException {
    private final Cause cause;
    private final Place place;

    /**
     * Where in the request the fault lies.
     *
     * @param index of the command in its batch, from 0
     * @param line of the text, from 1
     */
    public record Place(Optional<String> field, Optional<Integer> index, Optional<Integer> line) {}

    public Refusal(Cause cause, String detail) {
        this(cause, detail, new Place(Optional.empty(), Optional.empty(), Optional.empty()));
    }

    private Refusal(Cause cause, String detail, Place place) {
        super(detail, null, false, false);
        this.cause = cause;
        this.place = place;
    }

    public static Refusal of(Cause cause, Malformed fault) {
        return new Refusal(
                cause,
                String.valueOf(fault.getMessage()),
                new Place(fault.field(), Optional.empty(), Optional.empty()));
    }

    /** The one answer for a match that does not exist and for one that the caller may not see. */
    public static Refusal noSuchMatch() {
        return new Refusal(Cause.NOT_FOUND, "There is no such match, or it is private.");
    }

    public Refusal atIndex(int index) {
        return new Refusal(cause, detail(), new Place(place.field(), Optional.of(index), place.line()));
    }

    public Refusal onLine(int line) {
        return new Refusal(
                cause, "Line " + line + ": " + detail(), new Place(place.field(), place.index(), Optional.of(line)));
    }

    public Cause cause() {
        return cause;
    }

    public String detail() {
        return String.valueOf(getMessage());
    }

    public Place place() {
        return place;
    }
}
