package dev.turnpost.rules;

import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import java.util.Optional;

/** The one filter between what is true and what a viewer is shown. */
public interface Secrets<S, E> {
    /** The state without what the viewer may not know. Views, boards, prompts and legal lists are made from it. */
    S redact(S state, Viewer viewer);

    /** The event as the viewer may know it, or empty if they may not know that it happened. */
    Optional<E> redactEvent(E event, Viewer viewer);

    /**
     * Another seat's command as the viewer may know it, or empty if they may know only that one was sent. Logs, letters and plans
     * show this in its place, for good: let an event tell what it was once that is no longer secret.
     */
    default Optional<Command> redactCommand(Command command, Seat sender, Viewer viewer) {
        return Optional.of(command);
    }

    /** A whole state that fits a redacted one, with the unknown parts drawn at random. Bots search from it. */
    S resample(S redacted, Viewer viewer, Dice dice);

    /** What stands for a command that {@link #redactCommand} hides. */
    @Named("secret")
    @Doc("A move that the reader may not know.")
    record Hidden() implements Command {}
}
