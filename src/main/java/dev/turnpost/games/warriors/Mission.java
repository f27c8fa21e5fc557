package dev.turnpost.games.warriors;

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
public record Mission(
        Briefing briefing,
        Round round,
        Field field,
        List<Warrior> warriors,
        Supply supply,
        Agenda agenda,
        Optional<Ending> ending) {
    static final Mission NONE = new Mission(
            new Briefing(new Grid(List.of(".")), 0, 0, 0, 0, 0, Optional.empty()),
            new Round(0, Seat.FIRST, List.of(), false),
            new Field(new Cell(0, 0), 0, List.of(), 0, List.of()),
            List.of(),
            new Supply(List.of(), List.of(), List.of(), List.of(), List.of()),
            Agenda.of(Agenda.Stage.DEALING, List.of()),
            Optional.empty());

    /** The phases as players know them. */
    enum Part {
        DRAFT,
        PROGRAM,
        RUN,
        ATTACK,
        OVER
    }

    Part part() {
        return ending.isPresent()
                ? Part.OVER
                : switch (agenda.stage()) {
                    case DEALING, DRAFT -> Part.DRAFT;
                    case PROGRAM -> Part.PROGRAM;
                    case BETWEEN_LINES, LINE -> Part.RUN;
                    case ATTACK -> Part.ATTACK;
                };
    }

    Turn turn() {
        return new Turn(round.number() + " " + part());
    }

    Grid map() {
        return briefing.map();
    }

    List<Seat> seats() {
        return Seat.all(warriors.size());
    }

    /** From the first player on, round and round. */
    List<Seat> inOrder(int count) {
        return Lists.map(
                Seat.all(count), nth -> Seat.atIndex((round.firstPlayer().index() + nth.index()) % warriors.size()));
    }

    Warrior warrior(Seat seat) {
        return warriors.get(seat.index());
    }

    Optional<Seat> warriorOn(Cell cell) {
        for (int i = 0; i < warriors.size(); i++) {
            if (warriors.get(i).cell().equals(cell)) {
                return Optional.of(Seat.atIndex(i));
            }
        }
        return Optional.empty();
    }

    /** Whether a warrior or the bomb is there. */
    boolean hasPiece(Cell cell) {
        return field.bomb().equals(cell) || warriorOn(cell).isPresent();
    }

    boolean inOverdrive() {
        return field.kills() >= briefing.overdriveKills();
    }

    boolean hasOverdrive(Seat seat, Chassis chassis) {
        return inOverdrive() && Chassis.of(seat) == chassis;
    }

    /** Those that are unlocked and not yet used. */
    List<Schematic> schematics(Seat seat) {
        return Lists.filter(
                Chassis.of(seat).schematics(),
                schematic -> field.kills() >= briefing.killsFor(seat, schematic)
                        && !warrior(seat).used().contains(schematic));
    }

    /** The power of a stack that is not empty. */
    int power(Seat seat, Slot slot) {
        if (Chassis.of(seat) == Chassis.COMPUTER && round.schematics().contains(Schematic.OVERCLOCK)) {
            return Card.TOP_POWER;
        }
        return Math.min(
                Card.TOP_POWER,
                warrior(seat).stack(slot).cards().size() + (hasOverdrive(seat, Chassis.COMPUTER) ? 1 : 0));
    }

    Script<Mission, Fact> script() {
        return new Script<>(this, (mission, fact) -> fact.applyTo(mission), mission -> mission.ending.isPresent());
    }

    List<Fact> events(Consumer<Script<Mission, Fact>> writer) {
        Script<Mission, Fact> script = script();
        writer.accept(script);
        return script.events();
    }

    Mission with(Round changed) {
        return new Mission(briefing, changed, field, warriors, supply, agenda, ending);
    }

    Mission with(Field changed) {
        return new Mission(briefing, round, changed, warriors, supply, agenda, ending);
    }

    Mission with(Seat seat, UnaryOperator<Warrior> change) {
        return new Mission(
                briefing, round, field, Lists.changed(warriors, seat.index(), change), supply, agenda, ending);
    }

    Mission with(Seat seat, Slot slot, UnaryOperator<Stack> change) {
        return with(seat, warrior -> warrior.withStack(slot, change));
    }

    Mission with(Supply changed) {
        return new Mission(briefing, round, field, warriors, changed, agenda, ending);
    }

    Mission with(Agenda changed) {
        return new Mission(briefing, round, field, warriors, supply, changed, ending);
    }

    Mission with(Ending how) {
        return new Mission(briefing, round, field, warriors, supply, agenda, Optional.of(how));
    }
}
