package dev.turnpost.games.warriors;

import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The creeps move, spawn and fix their hits. */
record CreepPhase(Mission mission) implements Phase {
    @Override
    public void step(Script<Mission, Fact> script, Dice dice) {
        List<Schematic> schematics = mission.round().schematics();
        script.add(new CreepFact.CreepsMoved(schematics.contains(Schematic.STUN) ? List.of() : moves()));
        script.add(new CreepFact.CreepsSpawned(
                schematics.contains(Schematic.BLACKOUT) ? List.of() : emptyPlatforms(script.state())));
        script.add(new CreepFact.CreepsAttacked(hits(script.state())));
    }

    private List<CreepFact.Stride> moves() {
        Cell bomb = mission.field().bomb();
        Set<Cell> taken = new HashSet<>(mission.field().creeps());
        List<CreepFact.Stride> moves = new ArrayList<>();
        // The sort is stable, and the creeps are kept in reading order.
        for (Cell creep : mission.field().creeps().stream()
                .sorted(Comparator.comparingInt(bomb::steps))
                .toList()) {
            int dx = bomb.x() - creep.x();
            int dy = bomb.y() - creep.y();
            Cell to = 3 * dy * dy > dx * dx ? creep.plus(0, Integer.signum(dy)) : creep.plus(Integer.signum(dx), 0);
            if (!mission.hasPiece(to) && taken.add(to)) {
                taken.remove(creep);
                moves.add(new CreepFact.Stride(creep, to));
            }
        }
        return List.copyOf(moves);
    }

    private static List<Cell> emptyPlatforms(Mission mission) {
        return mission.map().find(Briefing.PLATFORM).stream()
                .filter(cell -> !mission.hasPiece(cell) && !mission.field().hasCreep(cell))
                .toList();
    }

    private static List<Hit> hits(Mission mission) {
        Stream<Optional<Seat>> victims = Stream.concat(
                mission.inOrder(mission.warriors().size()).stream().map(Optional::of), Stream.of(Optional.empty()));
        return victims.flatMap(victim -> {
                    Cell cell = victim.map(seat -> mission.warrior(seat).cell())
                            .orElse(mission.field().bomb());
                    return mission.field().creeps().stream()
                            .filter(creep -> creep.steps(cell) == 1)
                            .map(creep -> new Hit(creep, victim));
                })
                .toList();
    }
}
