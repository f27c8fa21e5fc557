package dev.turnpost.kit;

import dev.turnpost.rules.Words;
import java.util.List;

/**
 * A broken rule, and the shortest match that was found to show it.
 *
 * @param seats 0 if it takes no match
 * @param story a line for the set-up and for each command, with what really happened
 */
public record Finding(Rule rule, String detail, int seats, List<String> story) {
    private static final int MOST_LINES = 20;

    public int commands() {
        return Math.max(0, story.size() - 1);
    }

    /** Several lines. */
    public String text() {
        StringBuilder text = new StringBuilder(rule.sentence() + "\n  " + detail + "\n");
        if (seats > 0) {
            text.append("  The shortest match found has " + Words.counted(seats, "seat") + " and "
                    + Words.counted(commands(), "command") + ":\n");
            text.append(story.size() > MOST_LINES ? "    …\n" : "");
            story.subList(Math.max(0, story.size() - MOST_LINES), story.size())
                    .forEach(line -> text.append("    " + line + "\n"));
        }
        return text.toString();
    }
}
