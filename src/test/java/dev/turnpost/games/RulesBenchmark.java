package dev.turnpost.games;

import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Commands a second in random playouts, at each game's largest table. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 5, time = 2)
public class RulesBenchmark {
    @Param({"adjacent-lands", "heroes-of-code", "necromancers", "tea-wars", "warriors-vs-creeps"})
    public String game;

    private final Dice dice = new SplittableRandom(1)::nextInt;
    private final List<Position<?, ?, ?>> openings = new ArrayList<>();
    private Position<?, ?, ?> position;

    @Setup
    public void open() {
        Game<?, ?, ?> rules = Catalogue.installed().get(game);
        while (openings.size() < 100) {
            var events =
                    Options.read(rules.setup(), Map.of()).open(rules.about().maxSeats(), dice);
            openings.add(Position.initial(rules).after(events).settle(dice, step -> {}));
        }
        position = dice.pick(openings);
    }

    /** Lists a seat's commands from its own view, plays one, and takes the automatic steps that follow. */
    @Benchmark
    public Object command() {
        var seat = position.awaited().keySet().iterator().next();
        var command = dice.pick(position.seenBy(Viewer.at(seat)).legal());
        var next =
                position.after(position.decide(seat, command, dice).orThrow()).settle(dice, step -> {});
        position = next.result().isPresent() ? dice.pick(openings) : next;
        return next;
    }
}
