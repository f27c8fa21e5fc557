package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A state in the tree of a search: one in which a seat chooses, one in which dice are rolled, or the end. */
final class Node<S extends Record, C extends Command> {
    /** Commands that rank lower at first sight are given up. */
    private static final int MOST_BRANCHES = 32;

    /** How visits are shared among branches. Going by rank, it needs no tuning to the scale of a game's estimates. */
    private static final double[] SHARES = IntStream.rangeClosed(1, MOST_BRANCHES)
            .mapToDouble(rank -> Math.pow(rank, -1.5))
            .toArray();

    /** A node's worth lies this far from its best branch's towards the mean, since the best is often only overrated. */
    private static final double DOUBT = 0.7;

    private final Lookahead<S, C, ?> lookahead;
    private final Supplier<S> state;
    private final long luck;

    /** Best first, for whoever chooses. */
    private final List<Branch<S, C>> branches = new ArrayList<>(0);

    /** 1 where the bot or an ally chooses, and -1 where a rival does. */
    private int sign = 1;

    private double worth;
    private boolean firm;
    private boolean solved;

    /**
     * Nodes with the same {@code luck} roll alike, so that two lines are compared under the same dice. Most are never looked
     * behind, so the state is not kept but made again: a tree of states would make the collector pause the whole server.
     */
    Node(Lookahead<S, C, ?> lookahead, S first, Supplier<S> state, long luck) {
        this.lookahead = lookahead;
        this.state = state;
        this.luck = luck;
        Lookahead.Verdict verdict = lookahead.judge(first);
        this.worth = verdict.worth();
        this.firm = verdict.firm();
        this.solved = verdict.over();
    }

    /** Where there are secrets, each try of a command starts from another guess at them. */
    static <S extends Record, C extends Command> Node<S, C> root(Lookahead<S, C, ?> lookahead, long luck) {
        return root(lookahead, luck, guess -> lookahead.commands(guess, lookahead.seat()));
    }

    /** A root at which only those commands are tried. */
    static <S extends Record, C extends Command> Node<S, C> root(
            Lookahead<S, C, ?> lookahead, long luck, Function<S, List<C>> commands) {
        S guess = lookahead.imagine(new SplittableRandom(luck)::nextInt);
        Node<S, C> root = new Node<>(lookahead, guess, () -> guess, luck);
        root.branch(commands.apply(guess), lookahead.seat(), lookahead::imagine);
        return root;
    }

    double worth() {
        return worth;
    }

    boolean isFirm() {
        return firm;
    }

    /** Whether more search can change nothing here. */
    boolean isSolved() {
        return solved;
    }

    boolean hasChoice() {
        return branches.size() > 1;
    }

    C best() {
        return branches.get(0).command().orElseThrow();
    }

    /** How much better the best command looks than the next, once both can be trusted. There must be a choice. */
    double lead() {
        return branches.get(0).isFirm() && branches.get(1).isFirm()
                ? branches.get(0).worth() - branches.get(1).worth()
                : 0;
    }

    /** The node behind the best command, if that is this very state, in which the bot chooses again and has begun to. */
    Optional<Node<S, C>> afterBest(Record reached) {
        return branches.get(0).certainOutcome().filter(next -> {
            S expected = lookahead.unpaid(next.state);
            return !next.branches.isEmpty()
                    && expected.equals(reached)
                    && lookahead.mover(expected).equals(Optional.of(lookahead.seat()));
        });
    }

    /** Looks one command further below this node, or as many as it takes to come to a firm estimate. */
    void deepen() {
        if (branches.isEmpty()) {
            S here = lookahead.unpaid(state);
            lookahead
                    .mover(here)
                    .ifPresentOrElse(
                            seat -> branch(lookahead.commands(here, seat), seat, dice -> here), () -> roll(here));
            if (branches.get(0).isFirm() || lookahead.isSpent()) {
                review();
                return;
            }
        }
        Branch<S, C> branch = branches.remove(neediest());
        branch.deepen();
        branches.add(placeOf(branch), branch);
        review();
    }

    private void branch(List<C> commands, Seat mover, Function<Dice, S> start) {
        sign = lookahead.isAlly(mover) ? 1 : -1;
        List<Branch<S, C>> all = new ArrayList<>();
        for (C command : commands) {
            Function<Dice, S> outcome = dice -> lookahead.play(start.apply(dice), mover, command, dice);
            all.add(new Branch<>(lookahead, Optional.of(command), luck, outcome));
        }
        all.sort((one, other) -> Double.compare(sign * other.worth(), sign * one.worth()));
        branches.addAll(all.subList(0, Math.min(all.size(), MOST_BRANCHES)));
    }

    private void roll(S here) {
        Branch<S, C> branch = new Branch<>(lookahead, Optional.empty(), luck, dice -> lookahead.roll(here, dice));
        if (firm) {
            branch.expect(worth);
        }
        branches.add(branch);
    }

    /** The rank of the branch that is furthest behind its share of the visits. */
    private int neediest() {
        int neediest = 0;
        double most = 0;
        for (int rank = 0; rank < branches.size(); rank++) {
            Branch<S, C> branch = branches.get(rank);
            double need = SHARES[rank] / (1 + branch.visits());
            if (need > most && !branch.isSolved()) {
                most = need;
                neediest = rank;
            }
        }
        return neediest;
    }

    /** Ahead of the branches that are worse, and of those that have only been guessed at. */
    private int placeOf(Branch<S, C> branch) {
        int place = 0;
        while (place < branches.size()
                && branches.get(place).isFirm()
                && (!branch.isFirm() || sign * branches.get(place).worth() >= sign * branch.worth())) {
            place++;
        }
        return place;
    }

    private void review() {
        Branch<S, C> best = branches.get(0);
        if (!best.isFirm()) {
            return;
        }
        double sum = best.worth();
        int visits = 1;
        boolean allSolved = true;
        for (Branch<S, C> branch : branches) {
            sum += branch.visits() * branch.worth();
            visits += branch.visits();
            allSolved &= branch.isSolved();
        }
        firm = true;
        solved = allSolved || (best.isSolved() && Lookahead.isVictory(sign * best.worth()));
        boolean contested = lookahead.hasRivals() && !solved;
        worth = best.worth() + (contested ? DOUBT * (sum / visits - best.worth()) : 0);
    }
}
