package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How the pieces of the seat to move go, kill and convert. */
final class Moving {
    private static final List<Region> WARRIORS_REACH =
            Hex.ALL.stream().map(Moving::findReach).toList();

    private Moving() {}

    static void list(LandsState lands, List<LandsCommand> commands) {
        Board board = lands.board();
        for (Hex from : board.of(lands.toMove())) {
            Kind kind = board.kindOn(from);
            for (Hex to : destinations(lands, kind, from)) {
                commands.add(new LandsCommand.Move(from, to, Optional.empty()));
                if (kind == Kind.PRIEST) {
                    for (Hex convert : listeners(lands, to)) {
                        commands.add(new LandsCommand.Move(from, to, Optional.of(convert)));
                    }
                }
            }
        }
    }

    static Optional<String> objection(LandsState lands, LandsCommand.Move move) {
        Optional<Piece> piece = lands.board().on(move.from());
        if (piece.isEmpty() || !piece.get().seat().equals(lands.toMove())) {
            return Optional.of("You may move only your own pieces, and " + move.from()
                    + (piece.isEmpty() ? " is empty." : " holds the enemy's."));
        }
        Kind kind = piece.get().kind();
        if (!destinations(lands, kind, move.from()).contains(move.to())) {
            return Optional.of(whyNotThere(kind, move.from(), move.to()));
        }
        if (move.convert().isPresent() && kind != Kind.PRIEST) {
            return Optional.of("Only a priest converts, and the piece on " + move.from() + " is a " + kind + ".");
        }
        return move.convert()
                .filter(convert -> !listeners(lands, move.to()).contains(convert))
                .map(convert -> whyNotConverted(lands, move.to(), convert));
    }

    static List<LandsEvent> events(LandsState lands, LandsCommand.Move move) {
        Board board = lands.board();
        Seat enemy = Board.enemyOf(lands.toMove());
        List<LandsEvent> events = new ArrayList<>();
        Region path = move.from().middleTo(move.to()).map(Region::of).orElse(Region.NONE);
        for (Region step : List.of(path, Region.of(move.to()))) {
            for (Hex cell : step.within(board.of(enemy))) {
                Kind victim = board.kindOn(cell);
                events.add(
                        victim == Kind.CASTLE
                                ? new LandsEvent.CastleDestroyed(enemy, cell)
                                : new LandsEvent.PieceKilled(enemy, victim, cell));
            }
        }
        events.add(new LandsEvent.PieceMoved(lands.toMove(), board.kindOn(move.from()), move.from(), move.to()));
        move.convert()
                .ifPresent(cell -> events.add(new LandsEvent.PieceConverted(lands.toMove(), board.kindOn(cell), cell)));
        return events;
    }

    private static Region destinations(LandsState lands, Kind kind, Hex from) {
        return switch (kind) {
            case CASTLE -> Region.NONE;
            case PEASANT, PRIEST -> Region.around(from).within(lands.board().vacant());
            case WARRIOR -> reachOfWarrior(from).minus(lands.board().of(lands.toMove()));
        };
    }

    static Region reachOfWarriors(Region warriors) {
        Region reach = Region.NONE;
        for (Hex from : warriors) {
            reach = reach.plus(reachOfWarrior(from));
        }
        return reach;
    }

    private static Region reachOfWarrior(Hex from) {
        return WARRIORS_REACH.get(from.index());
    }

    private static Region findReach(Hex from) {
        Region reach = Region.around(from);
        for (int i = 0; i < Hex.DIRECTIONS; i++) {
            int direction = i;
            reach = reach.plus(from.next(direction)
                    .flatMap(middle -> middle.next(direction))
                    .map(Region::of)
                    .orElse(Region.NONE));
        }
        return reach;
    }

    /** The pieces that a priest on that cell can convert. */
    private static Region listeners(LandsState lands, Hex priest) {
        Board board = lands.board();
        return Region.around(priest)
                .within(board.of(Board.enemyOf(lands.toMove())))
                .within(board.peasants().plus(board.warriors()));
    }

    private static String whyNotThere(Kind kind, Hex from, Hex to) {
        if (kind == Kind.CASTLE) {
            return "Castles never move.";
        }
        if (from.equals(to)) {
            return kind == Kind.PRIEST
                    ? "A priest must step to another cell; it cannot convert without moving."
                    : "A move must end on another cell.";
        }
        if (kind == Kind.WARRIOR) {
            return reachOfWarrior(from).contains(to)
                    ? "A warrior may jump your own piece, but not end on one, and " + to + " is yours."
                    : "A warrior moves one or two cells in a straight line, and " + from + " to " + to
                            + " is no such move.";
        }
        return from.touches(to)
                ? "A " + kind + " moves only to an empty cell, and " + to + " is taken."
                : "A " + kind + " moves one step, and " + to + " does not touch " + from + ".";
    }

    private static String whyNotConverted(LandsState lands, Hex priest, Hex cell) {
        if (!priest.touches(cell)) {
            return "A priest converts only a piece that touches its new cell, and " + cell + " does not touch " + priest
                    + ".";
        }
        return lands.board()
                .on(cell)
                .filter(piece -> !piece.seat().equals(lands.toMove()))
                .map(piece -> "A priest never converts a " + piece.kind() + ".")
                .orElse("A priest converts an enemy peasant or warrior, and there is none on " + cell + ".");
    }
}
