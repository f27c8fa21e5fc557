package dev.turnpost.kit;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for secrets by playing twins: matches that differ in something that a viewer may not know. A game says what that is three times,
 * in how it redacts states, in how it redacts commands and events, and in what it resamples. Each account is held against the others.
 */
final class SecretChecks<S extends Record, C extends Command, E extends Event> {
    private static final int VARIATIONS = 3;

    private final Game<S, C, E> game;
    private final Secrets<S, E> secrets;
    private final Step.Taker<S, C, E> taker;
    private final Complaints complaints;

    /** For each viewer, a twin that another history has really led to. It does not depend on how well the game resamples. */
    private final Map<Viewer, Position<S, C, E>> shadows = new HashMap<>();

    SecretChecks(Game<S, C, E> game, Step.Taker<S, C, E> taker, Complaints complaints) {
        this.game = game;
        this.secrets = game.secrets().orElseThrow();
        this.taker = taker;
        this.complaints = complaints;
    }

    /** Whatever resampling changes is secret, and must not show. */
    void checkPosition(Position<S, C, E> position, Dice dice) {
        for (Viewer viewer : Complaints.viewers(taker.seats())) {
            Position<S, C, E> twin = position.seenBy(viewer).imagine(dice);
            S redacted = secrets.redact(position.state(), viewer);
            boolean isWhole = !twin.state().equals(redacted) || redacted.equals(position.state());
            complaints.unless(
                    isWhole,
                    Rule.RESAMPLING,
                    () -> "For " + Complaints.who(viewer)
                            + " it gives the redacted state back, so a bot would search with holes in it.");
            complaints.unless(
                    !isWhole || twin.awaited().equals(position.awaited()),
                    Rule.RESAMPLING,
                    () -> "For " + Complaints.who(viewer) + " it changes who is awaited, which all can see.");
            for (Shown.Difference difference : Shown.differences(position, twin, viewer, taker.seats(), true)) {
                complaints.add(
                        difference.rule(),
                        "When resample changes what " + Complaints.who(viewer) + " may not know, " + difference.text()
                                + ".");
            }
        }
    }

    /** A seat may try any command for nothing, so neither its refusal nor its preview may depend on a secret. */
    void checkTrial(Position<S, C, E> position, Move<C> move, Luck luck, Dice dice) {
        Viewer viewer = Viewer.at(move.seat());
        complaints.trying(Optional.of(move));
        Step<S, C, E> real = taker.take(position, Optional.of(move), luck);
        String what = "If seat " + move.seat() + " next tries " + move.text() + ", ";
        for (Position<S, C, E> twin : twins(position, viewer, dice)) {
            Step<S, C, E> other = taker.take(twin, Optional.of(move), luck);
            if (!real.refusal().equals(other.refusal())) {
                complaints.add(
                        Rule.SECRET_IN_REFUSAL,
                        what + "the answer depends on what it may not know: "
                                + Complaints.contrast(
                                        real.refusal().orElse("accepted"),
                                        other.refusal().orElse("accepted"))
                                + ".");
            } else if (real.refusal().isEmpty()) {
                previewDifference(real, other, viewer)
                        .ifPresent(how -> complaints.add(Rule.SECRET_IN_PREVIEW, what + how + "."));
            }
        }
    }

    private Optional<String> previewDifference(Step<S, C, E> one, Step<S, C, E> other, Viewer viewer) {
        if (one.rolled() != other.rolled() || one.isUndecided() != other.isUndecided()) {
            return Optional.of("whether it stops for a roll or a reveal depends on what that seat may not know");
        }
        Position<S, C, E> first = one.after(one.beforeRoll());
        Position<S, C, E> second = other.after(other.beforeRoll());
        Function<Position<S, C, E>, Object> standing = position -> position.result()
                .map(Result::text)
                .orElseGet(
                        () -> "waiting for " + new TreeSet<>(position.awaited().keySet()));
        return differing(
                        told(one.events().subList(0, one.beforeRoll()), viewer),
                        told(other.events().subList(0, other.beforeRoll()), viewer))
                .map("it is told "::concat)
                .or(() -> Shown.differences(first, second, viewer, taker.seats(), false).stream()
                        .findFirst()
                        .map(Shown.Difference::text))
                .or(() -> differing(List.of(standing.apply(first)), List.of(standing.apply(second)))
                        .map("the match is "::concat));
    }

    /** Holds what each viewer is told of a step against what their state shows after it. */
    void checkStep(Step<S, C, E> real, List<C> legal, Dice dice) {
        List<Step<S, C, E>> variations = variations(real, legal, dice);
        for (Viewer viewer : Complaints.viewers(taker.seats())) {
            Optional<Step<S, C, E>> shadowed = Optional.ofNullable(shadows.remove(viewer))
                    .filter(twin -> real.move()
                            .filter(move -> twin.awaited().containsKey(move.seat()))
                            .isPresent())
                    .map(twin -> taker.take(twin, real.move(), real.luck()))
                    .filter(step -> step.refusal().isEmpty() && Shown.areAlike(real.after(), step.after(), viewer));
            shadowed.filter(step -> !step.after().equals(real.after()))
                    .ifPresent(step -> shadows.put(viewer, step.after()));
            // After a roll, the same value may stand for another card, which all are then rightly shown.
            shadowed.filter(step -> !step.rolled() && !real.rolled()).ifPresent(step -> checkStory(real, step, viewer));
            for (Step<S, C, E> other : variations) {
                if (!other.move().equals(real.move())
                        && viewer.holds(real.move().orElseThrow().seat())) {
                    continue;
                }
                if (Shown.areAlike(real.after(), other.after(), viewer)) {
                    checkStory(real, other, viewer);
                    shadows.merge(viewer, other.after(), (older, newer) -> dice.below(2) == 0 ? older : newer);
                } else {
                    checkState(real, other, viewer);
                }
            }
        }
    }

    /** The same step with another command or with one other roll, where that leads to another state. */
    private List<Step<S, C, E>> variations(Step<S, C, E> real, List<C> legal, Dice dice) {
        Stream<Step<S, C, E>> commands = real.move().stream()
                .flatMap(move -> some(Lists.minus(legal, move.command()), dice).stream()
                        .map(command -> new Move<>(move.seat(), command)))
                .map(move -> taker.take(real.before(), Optional.of(move), real.luck()));
        List<Integer> chances = IntStream.range(0, real.bounds().size())
                .filter(place -> real.bounds().get(place) > 1)
                .boxed()
                .toList();
        Stream<Step<S, C, E>> rolls = some(chances, dice).stream()
                .map(place -> taker.take(
                        real.before(),
                        real.move(),
                        real.luck().changing(place, 1 + dice.below(real.bounds().get(place) - 1))));
        return Stream.concat(commands, rolls)
                .filter(step -> step.refusal().isEmpty() && !step.after().equals(real.after()))
                .toList();
    }

    /** The viewer's state hides the difference, so the story must too. */
    private void checkStory(Step<S, C, E> one, Step<S, C, E> other, Viewer viewer) {
        String hidden = "The state of " + Complaints.who(viewer) + " hides the difference, but ";
        Optional<String> inEvents = differing(told(one.events(), viewer), told(other.events(), viewer));
        List<Position<S, C, E>> first = framesSeen(one, viewer);
        List<Position<S, C, E>> second = framesSeen(other, viewer);
        List<Integer> unlike = IntStream.range(0, Math.min(first.size(), second.size()))
                .filter(place -> !Shown.areAlike(first.get(place), second.get(place), viewer))
                .boxed()
                .toList();
        if (inEvents.isPresent() && !unlike.isEmpty()) {
            // Story and state agree that it was public, and it has been put away since, as a discard is by a shuffle.
            return;
        }
        differing(commandSeen(one, viewer), commandSeen(other, viewer))
                .ifPresent(how -> complaints.add(Rule.SECRET_IN_COMMAND, hidden + "the log has " + how + "."));
        inEvents.ifPresent(how -> complaints.add(Rule.SECRET_IN_SENTENCE, hidden + "it is told " + how + "."));
        for (int place : unlike) {
            for (Shown.Difference difference :
                    Shown.differences(first.get(place), second.get(place), viewer, taker.seats(), false)) {
                complaints.add(
                        Rule.SECRET_IN_FRAME,
                        hidden + "after event " + (place + 1) + " of the last line " + difference.text() + ".");
            }
        }
    }

    /** If the story hides the difference, so must the viewer's state, unless something is revealed or the match is over. */
    private void checkState(Step<S, C, E> one, Step<S, C, E> other, Viewer viewer) {
        if (!one.revealed()
                && !other.revealed()
                && one.after().result().isEmpty()
                && other.after().result().isEmpty()
                && told(one.events(), viewer).equals(told(other.events(), viewer))
                && commandSeen(one, viewer).equals(commandSeen(other, viewer))) {
            for (Shown.Difference difference :
                    Shown.differences(one.after(), other.after(), viewer, taker.seats(), true)) {
                complaints.add(
                        difference.rule(),
                        "The log hides the difference from " + Complaints.who(viewer) + ", but " + difference.text()
                                + ".");
            }
        }
    }

    private List<Position<S, C, E>> twins(Position<S, C, E> position, Viewer viewer, Dice dice) {
        S redacted = secrets.redact(position.state(), viewer);
        return Stream.concat(
                        Stream.ofNullable(shadows.get(viewer)),
                        Stream.generate(() -> position.seenBy(viewer).imagine(dice))
                                .limit(2))
                .filter(twin -> !twin.equals(position)
                        && !twin.state().equals(redacted)
                        && Shown.areAlike(position, twin, viewer))
                .toList();
    }

    private List<String> commandSeen(Step<S, C, E> step, Viewer viewer) {
        return step.move().stream()
                .map(move -> Notation.print(Sight.of(game, move.command(), move.seat(), viewer)))
                .toList();
    }

    /** Each event's sentence and then its fields, so that a difference is quoted in words where it can be. */
    private List<String> told(List<E> events, Viewer viewer) {
        return events.stream()
                .flatMap(event -> secrets.redactEvent(event, viewer).stream())
                .flatMap(seen -> Stream.of(
                        game.presentation().sentence(seen), Codec.json(seen).toString()))
                .toList();
    }

    private List<Position<S, C, E>> framesSeen(Step<S, C, E> step, Viewer viewer) {
        return IntStream.range(0, step.events().size())
                .filter(place ->
                        secrets.redactEvent(step.events().get(place), viewer).isPresent())
                .mapToObj(step.frames()::get)
                .toList();
    }

    private static Optional<String> differing(List<?> one, List<?> other) {
        int place = Arrays.mismatch(one.toArray(), other.toArray());
        Function<List<?>, Object> item = list -> place < list.size() ? list.get(place) : "nothing more";
        return place < 0 ? Optional.empty() : Optional.of(Complaints.contrast(item.apply(one), item.apply(other)));
    }

    private static <T> List<T> some(List<T> items, Dice dice) {
        return dice.draw(items, Math.min(VARIATIONS, items.size()));
    }
}
