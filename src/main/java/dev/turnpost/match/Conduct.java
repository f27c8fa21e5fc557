package dev.turnpost.match;

import java.time.Duration;
import java.util.Optional;

/**
 * What a seat's player has done in a match, for their record.
 *
 * @param answers the turns in which they, or their plan, moved
 * @param answering the clock's time from the start of each of those to its first command
 */
public record Conduct(int timeouts, int answers, Duration answering, int proposals) {
    static final Conduct NONE = new Conduct(0, 0, Duration.ZERO, 0);

    public Optional<Duration> meanAnswer() {
        return answers == 0 ? Optional.empty() : Optional.of(answering.dividedBy(answers));
    }

    Conduct answered(Duration after) {
        return new Conduct(timeouts, answers + 1, answering.plus(after), proposals);
    }

    /** After an entry of this seat. */
    Conduct after(Entry entry) {
        return new Conduct(
                timeouts + (entry.command() instanceof MatchCommand.TimeOut ? 1 : 0),
                answers,
                answering,
                proposals + (entry.command() instanceof MatchCommand.Propose ? 1 : 0));
    }
}
