package dev.turnpost.kit;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Where checks report what they find. */
interface Complaints {
    void add(Rule rule, String detail);

    /** Names the command that is being tried beside the match, in case it throws. */
    void trying(Optional<Move<?>> move);

    default void unless(boolean holds, Rule rule, Supplier<String> detail) {
        if (!holds) {
            add(rule, detail.get());
        }
    }

    /** "seat 2" or "a spectator". */
    static String who(Viewer viewer) {
        return viewer.seat().map(seat -> "seat " + seat).orElse("a spectator");
    }

    static List<Viewer> viewers(int seats) {
        return Lists.plus(Lists.map(Seat.all(seats), Viewer::at), Viewer.SPECTATOR);
    }

    /** Two texts, cut to the place at which they first differ. */
    static String contrast(Object one, Object other) {
        String first = one.toString();
        String second = other.toString();
        int from = Math.max(0, Arrays.mismatch(first.toCharArray(), second.toCharArray()) - 40);
        UnaryOperator<String> cut = text -> "“" + (from > 0 ? "…" : "")
                + Words.clipped(text.substring(from).strip().replace("\n", " / "), 100) + "”";
        return cut.apply(first) + " against " + cut.apply(second);
    }
}
