package dev.turnpost.games.warriors.state;

import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The state of a match. {@code warriors} is by seat. */
public record WarriorsState(
        MissionFigures briefing,
        Round round,
        Field field,
        List<Warrior> warriors,
        Supply supply,
        PendingWork pending,
        Optional<Ending> ending) {
    public static final WarriorsState NONE = new WarriorsState(
            new MissionFigures(
                    new Grid(List.of(".")), 0, 0, 0, 0, 0, Optional.empty(), Optional.empty(), Optional.empty()),
            Round.begun(0, Seat.FIRST),
            new Field(new Cell(0, 0), 0, List.of(), 0, List.of()),
            List.of(),
            new Supply(List.of(), List.of(), List.of(), List.of(), List.of()),
            PendingWork.of(PendingWork.Stage.DEALING, List.of()),
            Optional.empty());

    /** The phases as players know them. */
    public enum Part {
        DRAFT,
        PROGRAM,
        RUN,
        ATTACK,
        OVER
    }

    public Part part() {
        return ending.isPresent()
                ? Part.OVER
                : switch (pending.stage()) {
                    case DEALING, DRAFT -> Part.DRAFT;
                    case PROGRAM -> Part.PROGRAM;
                    case BETWEEN_LINES, LINE -> Part.RUN;
                    case ATTACK -> Part.ATTACK;
                };
    }

    public Turn turn() {
        return new Turn(round.number() + " " + part());
    }

    public Grid map() {
        return briefing.map();
    }

    public List<Seat> seats() {
        return Seat.all(warriors.size());
    }

    /** From the first player on, round and round. */
    public List<Seat> inOrder(int count) {
        return Lists.map(
                Seat.all(count), nth -> Seat.atIndex((round.firstPlayer().index() + nth.index()) % warriors.size()));
    }

    public Warrior warrior(Seat seat) {
        return warriors.get(seat.index());
    }

    public Orders orders(Seat seat) {
        return round.orders().get(seat.index());
    }

    /** Whether its creep is alive, and still beside its victim. */
    public boolean canLand(Hit hit) {
        Cell victim = hit.seat().isPresent() ? warrior(hit.seat().get()).cell() : field.bomb();
        return field.hasCreep(hit.creep()) && (victim.steps(hit.creep()) == 1 || !briefing.hitsNeedReach());
    }

    public Optional<Seat> warriorOn(Cell cell) {
        for (int i = 0; i < warriors.size(); i++) {
            if (warriors.get(i).cell().equals(cell)) {
                return Optional.of(Seat.atIndex(i));
            }
        }
        return Optional.empty();
    }

    /** Whether a warrior or the bomb is there. */
    public boolean hasPiece(Cell cell) {
        return field.bomb().equals(cell) || warriorOn(cell).isPresent();
    }

    public boolean inOverdrive() {
        return field.kills() >= briefing.overdriveKills();
    }

    public boolean hasOverdrive(Seat seat, Chassis chassis) {
        return inOverdrive() && Chassis.of(seat) == chassis;
    }

    /** Those that are unlocked and not yet used. */
    public List<Schematic> schematics(Seat seat) {
        return Lists.filter(
                Chassis.of(seat).schematics(),
                schematic -> field.kills() >= briefing.killsFor(seat, schematic)
                        && !warrior(seat).used().contains(schematic));
    }

    /** The power of a stack that is not empty. */
    public int power(Seat seat, Slot slot) {
        if (Chassis.of(seat) == Chassis.COMPUTER && round.schematics().contains(Schematic.OVERCLOCK)) {
            return Card.TOP_POWER;
        }
        return Math.min(
                Card.TOP_POWER,
                warrior(seat).stack(slot).cards().size() + (hasOverdrive(seat, Chassis.COMPUTER) ? 1 : 0));
    }

    public Script<WarriorsState, WarriorsEvent> script() {
        return new Script<>(this, (mission, event) -> event.applyTo(mission), mission -> mission.ending.isPresent());
    }

    public List<WarriorsEvent> events(Consumer<Script<WarriorsState, WarriorsEvent>> writer) {
        Script<WarriorsState, WarriorsEvent> script = script();
        writer.accept(script);
        return script.events();
    }

    public WarriorsState with(Round changed) {
        return new WarriorsState(briefing, changed, field, warriors, supply, pending, ending);
    }

    public WarriorsState with(Field changed) {
        return new WarriorsState(briefing, round, changed, warriors, supply, pending, ending);
    }

    public WarriorsState with(Seat seat, UnaryOperator<Warrior> change) {
        return new WarriorsState(
                briefing, round, field, Lists.changed(warriors, seat.index(), change), supply, pending, ending);
    }

    public WarriorsState with(Seat seat, Slot slot, UnaryOperator<Stack> change) {
        return with(seat, warrior -> warrior.withStack(slot, change));
    }

    public WarriorsState with(Supply changed) {
        return new WarriorsState(briefing, round, field, warriors, changed, pending, ending);
    }

    public WarriorsState with(PendingWork changed) {
        return new WarriorsState(briefing, round, field, warriors, supply, changed, ending);
    }

    public WarriorsState with(Ending how) {
        return new WarriorsState(briefing, round, field, warriors, supply, pending, Optional.of(how));
    }
}
