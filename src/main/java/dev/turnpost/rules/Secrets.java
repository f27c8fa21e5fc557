package dev.turnpost.rules;

import java.util.Optional;

/** The one filter between what is true and what a viewer is shown. */
public interface Secrets<S, E> {
    /** The state without what the viewer may not know. Views, boards, prompts and legal lists are made from it. */
    S redact(S state, Viewer viewer);

    /** The event as the viewer may know it, or empty if they may not know that it happened. */
    Optional<E> redactEvent(E event, Viewer viewer);

    /** A whole state that fits a redacted one, with the unknown parts drawn at random. Bots search from it. */
    S resample(S redacted, Viewer viewer, Dice dice);
}
