package dev.turnpost.bots;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.Viewer;
import java.util.HashMap;
import java.util.Map;

/** The bots of a match that has no log. Each seat gets a new one for each of its turns. */
final class TurnBots {
    private final int effort;
    private final Map<Seat, AtWork> atWork = new HashMap<>();

    private record AtWork(Turn turn, Bot bot) {}

    TurnBots(int effort) {
        this.effort = effort;
    }

    /** The seat must be awaited. */
    Command choose(Position<?, ?, ?> position, Seat seat, BotLevel level, Dice dice) {
        Map<Seat, Turn> awaited = position.awaited();
        atWork.entrySet()
                .removeIf(it -> it.getValue().turn.equals(Turn.ONE_COMMAND)
                        || !it.getValue().turn.equals(awaited.get(it.getKey())));
        return atWork.computeIfAbsent(
                        seat, first -> new AtWork(requireNonNull(awaited.get(seat)), Bot.of(level, effort)))
                .bot
                .choose(position.seenBy(Viewer.at(seat)), dice);
    }
}
