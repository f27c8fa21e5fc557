package dev.turnpost.rules;

import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import java.util.List;

/**
 * How a game describes itself. Every state that it is given is already redacted for the viewer, and may lie between any two
 * events.
 *
 * @param <V> the view, whose fields are public contract
 */
public interface Presentation<S, C, V extends Record> {
    Class<V> viewType();

    V view(S state, Viewer viewer);

    /** What an awaited seat is asked, in a sentence or two. */
    String prompt(S state, Seat seat);

    /** The same for somebody who clicks: it names what to pick, and no command. */
    default String clickPrompt(S state, Seat seat) {
        return prompt(state, seat);
    }

    /** The heading under which the story tells a move made in this state, such as "Round 3". Empty for a game without rounds. */
    default String roundName(S state) {
        return "";
    }

    /** The sentence of one of the game's events, which is already redacted for the viewer. */
    default String sentence(Event event) {
        return event.text();
    }

    /** How to animate one of the game's events, which is already redacted for the viewer. */
    default Cue cueOf(Event event) {
        return Cue.NONE;
    }

    /** The board in fixed-width text. */
    String text(S state, Viewer viewer);

    /** The board as a picture. {@code names} is by seat, and is users' text. */
    Picture picture(S state, Viewer viewer, List<String> names, Layout layout);

    /** The ids of the picture's parts that a player would click, in order, to choose a legal command. */
    List<String> clicks(S state, Seat seat, C command);
}
