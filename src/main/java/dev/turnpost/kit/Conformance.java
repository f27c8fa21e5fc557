package dev.turnpost.kit;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Checks a game against every {@link Rule}, in seeded random matches at each number of seats. In a test:
 *
 * <pre>{@code Conformance.of(new MyGame()).assertKept();}</pre>
 *
 * @param options as JSON, in maps and lists
 * @param matches how many to play at each number of seats; with 0, as many as have a thousand commands together
 * @param frames after how many events of the first of those the position is drawn. In the others it is the first few
 */
public record Conformance<S extends Record, C extends Command, E extends Event>(
        Game<S, C, E> game, Object options, Invariant<S, E> invariant, int matches, int frames) {
    private static final int USUAL_COMMANDS = 1_000;

    /** Something that no event may break, such as that no card appears or vanishes. It throws an {@link AssertionError}. */
    public interface Invariant<S, E> {
        void check(S before, E event, S after);
    }

    /** What was played, and the broken rules in their order. */
    public record Report(int matches, int commands, List<Finding> findings) {}

    public static <S extends Record, C extends Command, E extends Event> Conformance<S, C, E> of(Game<S, C, E> game) {
        return new Conformance<>(game, Map.of(), (before, event, after) -> {}, 0, Integer.MAX_VALUE);
    }

    public Conformance<S, C, E> withOptions(Object json) {
        return new Conformance<>(game, json, invariant, matches, frames);
    }

    public Conformance<S, C, E> withInvariant(Invariant<S, E> check) {
        return new Conformance<>(game, options, check, matches, frames);
    }

    public Conformance<S, C, E> withMatches(int count) {
        return new Conformance<>(game, options, invariant, count, frames);
    }

    public Conformance<S, C, E> withFrames(int count) {
        return new Conformance<>(game, options, invariant, matches, count);
    }

    /** Throws an {@link AssertionError} that has every finding. */
    public void assertKept() {
        List<Finding> findings = check().findings();
        if (!findings.isEmpty()) {
            throw new AssertionError(findings.stream().map(Finding::text).collect(joining("\n", "\n", "")));
        }
    }

    public Report check() {
        List<String> unfit = Description.faults(game);
        if (!unfit.isEmpty()) {
            return new Report(0, 0, Lists.map(unfit, Conformance::ofTheDescription));
        }
        Map<Rule, Playout<S, C, E>> found = new EnumMap<>(Rule.class);
        int begun = 0;
        int played = 0;
        for (int seats = game.about().minSeats(); seats <= game.about().maxSeats(); seats++) {
            for (int seed = 1, here = 0; matches > 0 ? seed <= matches : here < USUAL_COMMANDS; seed++) {
                Playout<S, C, E> playout =
                        new Playout<>(this, seats, seed).run(List.of(), Playout.MOST_COMMANDS, false);
                playout.findings.keySet().forEach(rule -> found.putIfAbsent(rule, playout));
                begun++;
                played += playout.moves.size();
                // Code that fails may have taken seconds to be stopped.
                here += playout.findings.containsKey(Rule.THROWS) ? USUAL_COMMANDS / 2 : playout.moves.size() + 1;
            }
        }
        List<Finding> findings = new ArrayList<>(undescribedCommands());
        found.forEach((rule, playout) -> findings.add(new Shrinker<>(this, rule, playout).shortest()));
        return new Report(begun, played, findings);
    }

    /** A line for each step of one random match. Two runs of Java must give the same, though their sets differ in order. */
    public List<String> transcript(int seats, int seed, int length) {
        return new Playout<>(this, seats, seed).run(List.of(), length, false).story();
    }

    private List<Finding> undescribedCommands() {
        String page = Catalogue.rules(game);
        return Codec.of(game.commandType()).names().stream()
                .filter(name -> !page.contains("`" + name))
                .map(name -> ofTheDescription(
                        "Its page, rules/" + game.about().id() + ".md, does not show the command `" + name + "`."))
                .toList();
    }

    private static Finding ofTheDescription(String fault) {
        return new Finding(Rule.DESCRIPTION, fault, 0, List.of());
    }
}
