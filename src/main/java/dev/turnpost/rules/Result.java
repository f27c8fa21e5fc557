package dev.turnpost.rules;

import java.util.List;
import java.util.Optional;

/**
 * How a match ended.
 *
 * @param scores by seat, where the game keeps any
 * @param reason a sentence
 */
public record Result(Outcome outcome, List<Seat> winners, Optional<List<Integer>> scores, String reason) {
    public enum Outcome {
        WIN,
        DRAW,
        /** The game beat everyone. */
        LOSS
    }

    public static Result win(List<Seat> winners, String reason) {
        return new Result(Outcome.WIN, winners, Optional.empty(), reason);
    }

    public static Result draw(String reason) {
        return new Result(Outcome.DRAW, List.of(), Optional.empty(), reason);
    }

    public static Result loss(String reason) {
        return new Result(Outcome.LOSS, List.of(), Optional.empty(), reason);
    }

    public Result scored(List<Integer> bySeat) {
        return new Result(outcome, winners, Optional.of(bySeat), reason);
    }

    public String text() {
        String verdict = switch (outcome) {
            case WIN -> Words.capitalised(Seat.named(winners)) + (winners.size() == 1 ? " wins." : " win.");
            case DRAW -> "The match is drawn.";
            case LOSS -> "The match is lost.";
        };
        return reason + " " + verdict;
    }
}
