package dev.turnpost.kit;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One match of the kit, with every check at each step. The same seed gives the same match. */
final class Playout<S extends Record, C extends Command, E extends Event> implements Complaints {
    /** A server calls a match off at this length. */
    static final int MOST_COMMANDS = 10_000;

    /** Drawing is slow, so it is checked at the first steps and then at every so many. */
    private static final int CLOSE_LOOK = 11;

    private static final int FIRST_FRAMES = 12;

    private final Conformance<S, C, E> kit;
    private final Game<S, C, E> game;
    final int seats;
    final long seed;
    final List<Move<C>> moves = new ArrayList<>();

    /** The first of each rule. */
    final Map<Rule, Finding> findings = new EnumMap<>(Rule.class);

    private final List<String> story = new ArrayList<>();
    private final RuleChecks<S, C, E> rules;
    private final FormChecks<S, C, E> forms;
    private int frames;
    private Optional<Move<?>> tried = Optional.empty();

    Playout(Conformance<S, C, E> kit, int seats, long seed) {
        this.kit = kit;
        this.game = kit.game();
        this.seats = seats;
        this.seed = seed;
        this.rules = new RuleChecks<>(game, seats, this);
        this.forms = new FormChecks<>(game, seats, this);
    }

    @Override
    public void add(Rule rule, String detail) {
        findings.computeIfAbsent(rule, first -> new Finding(rule, detail, seats, story()));
    }

    @Override
    public void trying(Optional<Move<?>> move) {
        tried = move;
    }

    /**
     * Plays the script for as long as it is legal, and then at random up to that many commands.
     *
     * @param thorough whether to look closely at every step
     */
    Playout<S, C, E> run(List<Move<C>> script, int length, boolean thorough) {
        try {
            play(script, length, thorough);
        } catch (RuntimeException | Error failure) {
            add(
                    Rule.THROWS,
                    described(failure)
                            + tried.map(move ->
                                            " That is when seat " + move.seat() + " next tries " + move.text() + ".")
                                    .orElse(""));
        }
        return this;
    }

    private void play(List<Move<C>> script, int length, boolean thorough) {
        Step.Taker<S, C, E> taker = new Step.Taker<>(Options.read(game.setup(), kit.options()), seats);
        Optional<SecretChecks<S, C, E>> secrets = game.secrets().map(present -> new SecretChecks<>(game, taker, this));
        Optional<Position<S, C, E>> reached = take(taker, secrets, Position.initial(game), Optional.empty(), List.of());
        while (reached.isPresent()) {
            Position<S, C, E> position = reached.get();
            int played = moves.size();
            Dice dice = dice(1);
            Optional<Result> result = position.result();
            Object stored = position.json();
            if (thorough || played < 3 || (played + seed) % CLOSE_LOOK == 0 || result.isPresent()) {
                forms.lookClosely(position);
                secrets.ifPresent(checks -> checks.checkPosition(position, dice));
            }
            result.ifPresent(it -> rules.checkEnd(position, it));
            if (!isUnchanged(position, stored, "showing it") || result.isPresent() || !rules.canGoOn(position)) {
                return;
            }
            Optional<Move<C>> scripted = Optional.of(played)
                    .filter(place -> place < script.size())
                    .map(script::get)
                    .filter(move -> position.awaited().containsKey(move.seat()));
            Dice choices = dice(2);
            Seat seat = scripted.map(Move::seat)
                    .orElseGet(() -> choices.pick(
                            List.copyOf(new TreeSet<>(position.awaited().keySet()))));
            List<C> legal = position.seenBy(Viewer.at(seat)).legal();
            if (!rules.isUsable(seat, legal)) {
                return;
            }
            Move<C> move = scripted.filter(it -> legal.contains(it.command()))
                    .orElseGet(() -> new Move<>(seat, choices.pick(legal)));
            checkChoices(position, move, legal, secrets, dice);
            trying(Optional.empty());
            if (!isUnchanged(position, stored, "listing or deciding its commands") || played == length) {
                unless(
                        played < MOST_COMMANDS,
                        Rule.NEVER_ENDS,
                        () -> "Random play has no result after " + MOST_COMMANDS
                                + " commands, where a server calls it off.");
                return;
            }
            moves.add(move);
            reached = take(taker, secrets, position, Optional.of(move), legal);
        }
    }

    private void checkChoices(
            Position<S, C, E> position,
            Move<C> move,
            List<C> legal,
            Optional<SecretChecks<S, C, E>> secrets,
            Dice dice) {
        Seat seat = move.seat();
        List<C> again = position.seenBy(Viewer.at(seat)).legal();
        unless(
                again.equals(legal),
                Rule.NOT_DETERMINISTIC,
                () -> "Asked twice, seat " + seat + " has " + Complaints.contrast(legal, again) + ".");
        rules.checkListed(position, seat, legal, dice);
        List<C> unlisted = rules.nearMisses(legal, dice);
        unlisted.forEach(command -> rules.checkUnlisted(position, new Move<>(seat, command), legal));
        secrets.ifPresent(checks -> Lists.concat(unlisted, List.of(move.command(), dice.pick(legal)))
                .forEach(command -> checks.checkTrial(position, new Move<>(seat, command), luck(), dice)));
    }

    /** Empty if the match cannot go on after it. */
    private Optional<Position<S, C, E>> take(
            Step.Taker<S, C, E> taker,
            Optional<SecretChecks<S, C, E>> secrets,
            Position<S, C, E> before,
            Optional<Move<C>> move,
            List<C> legal) {
        String label = move.map(it -> moves.size() + ". Seat " + it.seat() + " sends " + it.text() + ".")
                .orElse("The set-up.");
        story.add(label);
        Object stored = before.json();
        Step<S, C, E> step = taker.take(before, move, luck());
        if (step.refusal().isPresent() || !isUnchanged(before, stored, "playing the last line")) {
            return Optional.empty();
        }
        String told = Words.clipped(
                step.events().stream().map(game.presentation()::sentence).collect(joining(" ")), 160);
        story.set(story.size() - 1, (label + " " + told).strip());
        Step<S, C, E> again = taker.take(before, move, luck());
        if (!again.events().equals(step.events()) || !again.after().equals(step.after())) {
            add(
                    Rule.NOT_DETERMINISTIC,
                    "Played twice with the same rolls, the last line gives "
                            + Complaints.contrast(
                                    List.of(step.events(), step.after().state()),
                                    List.of(again.events(), again.after().state()))
                            + ".");
            return Optional.empty();
        }
        forms.checkStored(step);
        for (int i = 0; i < step.events().size(); i++) {
            checkInvariant(
                    step.after(i).state(),
                    step.events().get(i),
                    step.after(i + 1).state());
            if (frames++ < (seed == 1 ? kit.frames() : FIRST_FRAMES)) {
                forms.checkFrame(step.after(i + 1), step.events().get(i));
            }
        }
        // A preview can stop here, between two automatic steps.
        move.ifPresent(
                it -> step.after(step.beforeRoll()).seenBy(Viewer.at(it.seat())).view());
        secrets.ifPresent(checks -> checks.checkStep(step, legal, dice(3)));
        return Optional.of(step.after());
    }

    private void checkInvariant(S before, E event, S after) {
        try {
            kit.invariant().check(before, event, after);
        } catch (AssertionError broken) {
            add(Rule.INVARIANT, "At " + event + ": " + broken.getMessage());
        }
    }

    private boolean isUnchanged(Position<S, C, E> position, Object stored, String doing) {
        Object now = position.json();
        unless(
                now.equals(stored),
                Rule.CHANGED_IN_PLACE,
                () -> Words.capitalised(doing) + " has changed it: " + Complaints.contrast(stored, now) + ".");
        return now.equals(stored);
    }

    /** A line for each step. */
    List<String> story() {
        return List.copyOf(story);
    }

    private Luck luck() {
        return Luck.of((seed * 101 + seats) * 100_003 + moves.size());
    }

    /** Each use has dice of its own, so that the match does not depend on which checks are made. */
    private Dice dice(int use) {
        return new SplittableRandom(luck().seed() * 7 + use).split()::nextInt;
    }

    private static String described(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String place = Stream.of(cause.getStackTrace())
                .filter(frame -> !frame.getClassName()
                        .matches("(java|jdk)\\..*|dev\\.turnpost\\.(rules|kit|gamejars|cli)\\..*|picocli\\..*"))
                .findFirst()
                .map(frame -> ", at " + frame.getFileName() + " line " + frame.getLineNumber())
                .orElse("");
        return (failure == cause ? failure.toString() : failure.getMessage()) + place + ".";
    }
}
