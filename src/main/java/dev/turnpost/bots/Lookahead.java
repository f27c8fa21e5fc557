package dev.turnpost.bots;

import dev.turnpost.rules.About;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.WatchedDice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The rules as one search uses them: it plays commands in imagined states, judges those, and counts the work. */
final class Lookahead<S extends Record, C extends Command, E extends Event> {
    /** Estimates lie between -1 and 1, so this is beyond any of them. */
    private static final double VICTORY = 1.5;

    /** How much the estimate adds to a result, so that a bot that must lose still puts up a fight. */
    private static final double MARGIN = 0.25;

    /** One unit of work is a step of the rules or an event. */
    private static final int WORK_TO_JUDGE = 3;

    private static final int WORK_TO_IMAGINE = 30;

    private static final Duration GRACE = Duration.ofSeconds(1);

    private final Sight<S, C, E> sight;
    private final Game<S, C, E> game;
    private final Judgement<S, C> judgement;
    private final Seat seat;
    private final Dice dice;
    private final Map<Integer, S> guesses = new HashMap<>();
    private long budget;
    private OptionalLong timeUp = OptionalLong.empty();

    /** What a state is worth to the bot, and whether that can be trusted without playing on. */
    record Verdict(double worth, boolean firm, boolean over) {}

    Lookahead(Sight<S, C, E> sight, Dice dice, long budget) {
        this.sight = sight;
        this.game = sight.game();
        this.judgement = game.judgement();
        this.seat = sight.viewer().seat().orElseThrow();
        this.dice = dice;
        this.budget = budget;
    }

    /** Ends the search after that long too, and throws if it cannot end in good order soon after. */
    void allow(Duration time) {
        timeUp = OptionalLong.of(System.nanoTime() + time.toNanos());
    }

    long budget() {
        return budget;
    }

    void grant(long work) {
        budget = work;
    }

    private long overtime() {
        return timeUp.isPresent() ? System.nanoTime() - timeUp.getAsLong() : -1;
    }

    Seat seat() {
        return seat;
    }

    boolean isSpent() {
        return budget <= 0 || overtime() >= 0;
    }

    boolean hasRivals() {
        return game.about().mode() == About.Mode.COMPETITIVE;
    }

    /** Whether that seat wants what the bot wants. Every rival is taken to play against the bot alone. */
    boolean isAlly(Seat other) {
        return other.equals(seat) || !hasRivals();
    }

    /** One roll picks the guess, so that each guess is made once and serves every command. */
    S imagine(Dice luck) {
        return guesses.computeIfAbsent(game.secrets().isPresent() ? luck.below(Integer.MAX_VALUE) : 0, seed -> {
            budget -= WORK_TO_IMAGINE;
            return sight.imagine(new SplittableRandom(seed)::nextInt).state();
        });
    }

    /** The seat that decides next, or none if dice must be rolled first. The bot goes first where several may. */
    Optional<Seat> mover(S state) {
        if (!game.advance(state, WatchedDice.forTrial()).isEmpty()) {
            return Optional.empty();
        }
        Set<Seat> awaited = game.awaited(state).keySet();
        return Optional.of(awaited.contains(seat) ? seat : Collections.min(awaited));
    }

    /** In random order, which is what breaks ties. */
    List<C> commands(S state, Seat mover) {
        List<C> commands = new ArrayList<>(judgement.shortlist(state, mover, game.legal(state, mover)));
        for (int i = commands.size(); i > 1; i--) {
            Collections.swap(commands, i - 1, dice.below(i));
        }
        return commands;
    }

    /** Stops before the first automatic step that rolls, so that commands are compared without the noise of luck. */
    S play(S state, Seat mover, C command, Dice luck) {
        S next = after(state, game.decide(state, mover, command, luck).orThrow());
        WatchedDice trial = WatchedDice.forTrial();
        while (game.result(next).isEmpty()) {
            List<E> step = game.advance(next, trial);
            if (step.isEmpty() || trial.wereRolled()) {
                break;
            }
            next = after(next, step);
        }
        return next;
    }

    /** Takes the automatic steps that {@link #play} stopped before. */
    S roll(S state, Dice luck) {
        return new Position<>(game, state)
                .settle(luck, step -> budget -= 1 + step.events().size())
                .state();
    }

    /** For work that has been counted once already. */
    S unpaid(Supplier<S> work) {
        long before = budget;
        S state = work.get();
        budget = before;
        return state;
    }

    Verdict judge(S state) {
        budget -= WORK_TO_JUDGE;
        double worth = worthOf(judgement.estimate(state, seat));
        Optional<Result> result = game.result(state);
        return result.isEmpty()
                ? new Verdict(worth, judgement.isFirm(state), false)
                : new Verdict(worth(result.get()) + MARGIN * worth, true, true);
    }

    /** Between -1 and 1. */
    static double worthOf(double estimate) {
        return estimate / (1 + Math.abs(estimate));
    }

    /** Whether that is the worth of a match that has been won, by the bot or else against it. */
    static boolean isVictory(double worth) {
        return worth > 1;
    }

    private double worth(Result result) {
        if (result.outcome() == Result.Outcome.DRAW) {
            return 0;
        }
        return result.winners().contains(seat) ? VICTORY : -VICTORY;
    }

    private S after(S state, List<E> events) {
        if (overtime() > GRACE.toNanos()) {
            throw new IllegalStateException("The game's rules are too slow to search");
        }
        budget -= 1 + events.size();
        return new Position<>(game, state).after(events).state();
    }
}
