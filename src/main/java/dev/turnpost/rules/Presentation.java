package dev.turnpost.rules;

import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import java.util.List;

/**
 * How a game describes itself. Every state that it is given is already redacted for the viewer, and in a preview may lie
 * between two automatic steps.
 *
 * @param <V> the view, whose fields are public contract
 */
public interface Presentation<S, C, V extends Record> {
    Class<V> viewType();

    V view(S state, Viewer viewer);

    /** What an awaited seat is asked, in a sentence or two. */
    String prompt(S state, Seat seat);

    /** The board in fixed-width text. */
    String text(S state, Viewer viewer);

    /** The board as a picture. {@code names} is by seat, and is users' text. */
    Picture picture(S state, Viewer viewer, List<String> names, Layout layout);

    /** The ids of the picture's parts that a player would click, in order, to choose a legal command. */
    List<String> clicks(S state, Seat seat, C command);
}
