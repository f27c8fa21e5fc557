package dev.turnpost.bots;

import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.codec.Notation;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks a bot about the position on a table. */
public final class Thought {
    /** Enough to see a few commands ahead, and quick. */
    public static final int EFFORT = 5;

    private Thought() {}

    public static String of(BotLevel level, Tabletop<?, ?, ?> table, int seed) {
        return Notation.print(Bot.of(level, EFFORT).choose(table.sight(), new Random(seed)::nextInt));
    }

    /** What each bot that thinks chooses, with each of a few seeds. */
    public static List<String> all(Tabletop<?, ?, ?> table) {
        return Stream.of(BotLevel.STEADY, BotLevel.STRONG)
                .flatMap(level -> of(level, table).stream())
                .toList();
    }

    public static List<String> of(BotLevel level, Tabletop<?, ?, ?> table) {
        return IntStream.rangeClosed(1, 4)
                .mapToObj(seed -> of(level, table, seed))
                .toList();
    }
}
