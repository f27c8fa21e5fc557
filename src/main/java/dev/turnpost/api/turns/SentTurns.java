package dev.turnpost.api.turns;

import dev.turnpost.api.http.Body;
import dev.turnpost.api.http.Caller;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Notation;
import java.util.List;
import java.util.Optional;

/** Reads the commands in a request's body, in notation or JSON. */
public final class SentTurns {
    private SentTurns() {}

    static Turns.Submission submission(String match, Caller caller, Optional<Integer> seen, Body body) {
        List<SentCommand> commands = atLeastOne(body);
        return new Turns.Submission(new MatchId(match), caller.player(), commands, seen);
    }

    public static List<SentCommand> atLeastOne(Body body) {
        List<SentCommand> commands = anyNumber(body);
        if (commands.isEmpty()) {
            throw new Malformed("The body holds no command. The match's \"legal\" lists what you may send.");
        }
        return commands;
    }

    static List<SentCommand> anyNumber(Body body) {
        List<SentCommand> commands = commands(body);
        if (commands.size() > CommandBatch.MOST_COMMANDS) {
            throw new Refusal(
                    ErrorCode.TOO_LARGE,
                    "A batch may hold " + CommandBatch.MOST_COMMANDS + " commands at most; this one has "
                            + commands.size() + ".");
        }
        return commands;
    }

    private static List<SentCommand> commands(Body body) {
        if (!body.looksLikeJson()) {
            return Lists.map(Notation.split(body.text()), SentCommand.AsText::new);
        }
        Object json = body.json();
        return json instanceof List<?> list
                ? Lists.map(list, SentCommand.AsJson::new)
                : List.of(new SentCommand.AsJson(json));
    }
}
