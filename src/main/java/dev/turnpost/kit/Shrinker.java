package dev.turnpost.kit;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Looks for a shorter match that breaks the same rule: by leaving commands out, and by other seeds and fewer seats. */
final class Shrinker<S extends Record, C extends Command, E extends Event> {
    private static final int OTHER_SEEDS = 60;

    /** A long match, or a fault that is slow to show, is shortened as far as this allows. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Conformance<S, C, E> kit;
    private final Rule rule;
    private final long end = System.nanoTime() + PATIENCE.toNanos();
    private Playout<S, C, E> best;

    Shrinker(Conformance<S, C, E> kit, Rule rule, Playout<S, C, E> found) {
        this.kit = kit;
        this.rule = rule;
        this.best = found;
    }

    Finding shortest() {
        if (rule == Rule.NEVER_ENDS) {
            return finding(best);
        }
        attempt(best.seats, best.seed, best.moves);
        for (int seed = 1; seed <= OTHER_SEEDS; seed++) {
            for (int seats = kit.game().about().minSeats(); seats <= best.seats; seats++) {
                attempt(seats, -seed, List.of());
            }
        }
        for (int left = length() - 1; left >= 0; left = Math.min(left, length()) - 1) {
            List<Move<C>> script = new ArrayList<>(best.moves);
            script.remove(left);
            attempt(best.seats, best.seed, script);
        }
        return finding(best);
    }

    private void attempt(int seats, long seed, List<Move<C>> script) {
        int longest = seats < best.seats ? length() : length() - 1;
        if (longest >= 0 && System.nanoTime() - end < 0) {
            Playout<S, C, E> playout = new Playout<>(kit, seats, seed).run(script, longest, true);
            if (playout.findings.containsKey(rule)) {
                best = playout;
            }
        }
    }

    private int length() {
        return finding(best).commands();
    }

    private Finding finding(Playout<S, C, E> playout) {
        return requireNonNull(playout.findings.get(rule));
    }
}
