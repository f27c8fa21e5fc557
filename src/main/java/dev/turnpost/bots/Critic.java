package dev.turnpost.bots;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Sets a move that was played against the one that the bot would have chosen. Like a bot, it knows only what the seat knew. */
public final class Critic {
    /** The work for one move, which is a third of a strong bot's. */
    public static final long BUDGET = Search.BUDGET / 3;

    /** Makes a clear lead between two seats a chance of 85%. */
    private static final double STEEPNESS = 3.5;

    /**
     * A move, judged.
     *
     * @param chances by seat, of winning after it
     * @param loss how much better the mover's chance would have been after {@code preferred}
     */
    public record Verdict(List<Double> chances, Command preferred, double loss) {}

    private Critic() {}

    /** Empty for a move that today's rules refuse. The same seed gives the same verdict. */
    public static <S extends Record, C extends Command, E extends Event> Optional<Verdict> judge(
            Position<S, C, E> before, int seats, Seat mover, Command move, long budget, long seed) {
        Sight<S, C, E> sight = before.seenBy(Viewer.at(mover));
        SplittableRandom random = new SplittableRandom(seed);
        C played = before.game().commandType().cast(move);
        if (!before.awaited().containsKey(mover)
                || !(before.decide(mover, played, new SplittableRandom(seed)::nextInt)
                        instanceof Decision.Accepted<E>)) {
            return Optional.empty();
        }
        int rivals = before.game().about().mode() == About.Mode.COMPETITIVE ? seats - 1 : 0;
        C preferred = Search.choose(sight, random::nextInt, budget / 2);
        // Both are searched afresh, with the same luck and work: the favourite of a search is often only overrated.
        double own = chance(worth(sight, played, budget / 4, seed), rivals);
        double loss = preferred.equals(played) ? 0 : chance(worth(sight, preferred, budget / 4, seed), rivals) - own;
        return Optional.of(new Verdict(shared(before, seats, mover, own, rivals), preferred, Math.max(0, loss)));
    }

    /** By seat, once there is no doubt. */
    public static List<Double> chances(Result result, int seats) {
        return Lists.map(
                Seat.all(seats),
                seat -> result.outcome() == Result.Outcome.DRAW
                        ? 1.0 / seats
                        : result.winners().contains(seat) ? 1.0 : 0.0);
    }

    private static <S extends Record, C extends Command, E extends Event> double worth(
            Sight<S, C, E> sight, C command, long budget, long seed) {
        Lookahead<S, C, E> lookahead = new Lookahead<>(sight, new SplittableRandom(seed)::nextInt, budget);
        Node<S, C> root = Node.root(lookahead, seed, guess -> List.of(command));
        do {
            root.deepen();
        } while (!root.isSolved() && !lookahead.isSpent());
        return root.worth();
    }

    private static double chance(double worth, int rivals) {
        return 1 / (1 + Math.max(1, rivals) * Math.exp(-STEEPNESS * worth));
    }

    /** Allies have the mover's chance. Rivals share the rest, by the game's estimate of each. */
    private static <S extends Record> List<Double> shared(
            Position<S, ?, ?> position, int seats, Seat mover, double own, int rivals) {
        List<Double> weights = Lists.map(Seat.all(seats), seat -> {
            double estimate = position.game().judgement().estimate(position.state(), seat);
            return seat.equals(mover) ? 0 : chance(Lookahead.worthOf(estimate), rivals);
        });
        double all = weights.stream().mapToDouble(Double::doubleValue).sum();
        return Lists.map(
                Seat.all(seats),
                seat -> seat.equals(mover) || rivals == 0 ? own : (1 - own) * weights.get(seat.index()) / all);
    }
}
