package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Step;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rough guess at where the lines that run next will leave the bomb, if each takes it as near to a pad as it can. It
 * leaves out the creeps, and lets warriors pass through each other. A {@link DefaultAnswer} rests on it, so a change
 * here is a change of the rules.
 */
public final class BombEstimate {
    /** Counts the bomb's steps from the pad against the nearest warrior's steps from the bomb. */
    private static final double STRAYING = 0.5;

    private static final double ARRIVAL = 2;

    private final WarriorsState mission;
    private final List<Cell> pads;
    private Cell bomb;
    private int nearest = Integer.MAX_VALUE;

    private Cell bestBomb;
    private Cell bestCell;
    private double leastCost;

    /** By slot: the most cells that the line can still move from there on. */
    private final int[] range = new int[Slot.ALL.size() + 1];

    public BombEstimate(WarriorsState mission) {
        this.mission = mission;
        this.pads = mission.map().find(MissionFigures.PAD);
        this.bomb = mission.field().bomb();
        this.bestBomb = bomb;
        this.bestCell = bomb;
    }

    public int wayFrom(Cell cell) {
        int way = Integer.MAX_VALUE;
        for (Cell pad : pads) {
            way = Math.min(way, pad.steps(cell));
        }
        return way;
    }

    /** In steps of the bomb. */
    public double cost() {
        return cost(bomb, nearest);
    }

    private double cost(Cell load, int straying) {
        int way = wayFrom(load);
        return way + STRAYING * straying - (way == 0 ? ARRIVAL : 0);
    }

    public void runLines() {
        PendingWork pending = mission.pending();
        boolean running = mission.part() == WarriorsState.Part.RUN;
        int seats = mission.warriors().size();
        int first = mission.round().firstPlayer().index() + (mission.part() == WarriorsState.Part.ATTACK ? 1 : 0);
        Cell[] ends = new Cell[seats];
        for (int i = 0; i < seats; i++) {
            Seat seat = Seat.atIndex((first + i) % seats);
            Warrior warrior = mission.warrior(seat);
            int place = running ? pending.queue().indexOf(seat) : 1;
            int slot = place < 0 ? Slot.ALL.size() : place == 0 ? slotsDone(pending) : 0;
            leastCost = Double.MAX_VALUE;
            measure(seat);
            run(seat, slot, warrior.cell(), bit(warrior.facing()), bomb);
            bomb = bestBomb;
            ends[i] = bestCell;
        }
        for (Cell end : ends) {
            nearest = Math.min(nearest, end.steps(bomb) - 1);
        }
    }

    private static int slotsDone(PendingWork pending) {
        boolean moving = pending.action()
                .filter(action -> action.steps().get(0) != Step.STRIKE)
                .isPresent();
        return pending.slotsRun() - (moving ? 1 : 0);
    }

    private void measure(Seat seat) {
        for (int slot = Slot.ALL.size() - 1; slot >= 0; slot--) {
            Stack stack = mission.warrior(seat).line().get(slot);
            int perPower = switch (gait(stack)) {
                case STILL, TURN -> 0;
                case FORWARD, SIDESTEP -> 1;
                case SPRINT -> 2;
            };
            range[slot] =
                    range[slot + 1] + (stack.damage() != null ? 1 : perPower * mission.power(seat, Slot.ALL.get(slot)));
        }
    }

    /** Whether even a straight walk to the bomb, and on to the pad, could not beat the best line so far. */
    private boolean isHopeless(int slot, Cell cell, Cell load) {
        int spare = range[slot] - (cell.steps(load) - 1);
        int way = Math.max(0, wayFrom(load) - Math.max(0, spare));
        return way + STRAYING * (1 + Math.max(0, -spare)) - (way == 0 ? ARRIVAL : 0) >= leastCost;
    }

    private static Card.Gait gait(Stack stack) {
        return stack.cards().isEmpty()
                ? Card.Gait.STILL
                : stack.cards().get(stack.cards().size() - 1).gait;
    }

    /** Turns are put off: {@code facings} has a bit for each way that the warrior could be facing by now. */
    private void run(Seat seat, int slot, Cell cell, int facings, Cell load) {
        if (slot == Slot.ALL.size()) {
            double cost = cost(load, cell.steps(load));
            if (cost < leastCost) {
                leastCost = cost;
                bestBomb = load;
                bestCell = cell;
            }
            return;
        }
        if (isHopeless(slot, cell, load)) {
            return;
        }
        Stack stack = mission.warrior(seat).line().get(slot);
        Damage damage = stack.damage();
        Card.Gait gait = gait(stack);
        if (damage != null && damage.step == Step.TURN) {
            run(seat, slot + 1, cell, turned(facings, damage.figure), load);
        } else if (damage == Damage.HAYWIRE || (damage == null && gait == Card.Gait.STILL)) {
            run(seat, slot + 1, cell, facings, load);
        } else if (damage == null && gait == Card.Gait.TURN) {
            int reached = 0;
            for (int quarters : Turning.quarters(mission.power(seat, Slot.ALL.get(slot)))) {
                reached |= turned(facings, quarters);
            }
            run(seat, slot + 1, cell, reached, load);
        } else {
            for (Facing facing : Facing.CLOCKWISE) {
                if ((facings & bit(facing)) != 0) {
                    move(new Stride(seat, slot, cell, facing, load), damage, gait);
                }
            }
        }
    }

    /** How things stand as a slot that moves begins. */
    private record Stride(Seat seat, int slot, Cell start, Facing facing, Cell load) {}

    private void move(Stride stride, @Nullable Damage damage, Card.Gait gait) {
        if (damage != null) {
            walk(stride, stride.facing.turned(damage.figure), 1, false);
            return;
        }
        int power = mission.power(stride.seat, Slot.ALL.get(stride.slot));
        int sides = gait == Card.Gait.SIDESTEP ? 1 : 0;
        for (int side = -sides; side <= sides; side++) {
            for (int steps = power; steps <= (gait == Card.Gait.SPRINT ? 2 * power : power); steps++) {
                walk(stride, stride.facing.turned(side), steps, true);
            }
        }
    }

    private static int bit(Facing facing) {
        return 1 << facing.bearing;
    }

    private static int turned(int facings, int quarters) {
        int shifted = facings << (quarters & 3);
        return (shifted | shifted >> 4) & 0b1111;
    }

    private void walk(Stride stride, Facing direction, int steps, boolean byCard) {
        Cell start = stride.start;
        Cell cell = start;
        Cell towed = stride.load;
        Cell pushed = stride.load;
        for (int step = 1; step <= steps; step++) {
            Cell next = direction.from(cell, 1, 0);
            Cell front = next.equals(pushed) ? direction.from(next, 1, 0) : next;
            if (!mission.map().contains(front) || (byCard && start.steps(front) > steps)) {
                break;
            }
            pushed = next.equals(pushed) ? front : pushed;
            towed = cell;
            cell = next;
        }

        boolean canTow = byCard
                && start.steps(stride.load) == 1
                && !direction.from(start, 1, 0).equals(stride.load);
        boolean tows = canTow && wayFrom(towed) <= wayFrom(stride.load);
        run(stride.seat, stride.slot + 1, cell, bit(stride.facing), tows ? towed : pushed);
    }
}
