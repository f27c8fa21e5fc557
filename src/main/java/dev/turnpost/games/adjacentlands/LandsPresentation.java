package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class LandsPresentation implements Presentation<LandsState, LandsCommand, LandsPresentation.View> {
    record View(
            @Doc(
                    "Rows a to i. '.' is empty; C, P, W and R are seat 1's castle, peasants, warriors and priests, and lower case is seat 2's.")
            List<String> rows,

            @Doc("Null once the game has run its course.") @Nullable
            Seat toMove,

            @Doc("By seat; below zero in a shortage.") List<Integer> freePeasants,
            @Doc("By both seats together.") int turnsPlayed,
            @Doc("For each seat.") int turnLimit,
            @Doc("The cells that the last turn changed.") List<Hex> lastMove) {}

    @Override
    public Class<View> viewType() {
        return View.class;
    }

    @Override
    public View view(LandsState lands, Viewer viewer) {
        return new View(
                lands.board().rows(),
                Ending.of(lands).isPresent() ? null : lands.toMove(),
                Lists.map(Board.SEATS, lands.board()::freePeasants),
                lands.turnsPlayed(),
                lands.turnLimit(),
                lands.lastTurn().all().cells());
    }

    @Override
    public String prompt(LandsState lands, Seat seat) {
        if (!lands.board().castleStands(seat)) {
            return "Your castle has fallen, and this is your last turn. Bring a warrior onto "
                    + Board.castleOf(Board.enemyOf(seat)) + " to draw.";
        }
        if (LandsCommand.allButPass(lands).isEmpty()) {
            return "You can neither place nor move a piece, so pass.";
        }
        if (lands.isFirstTurn()) {
            return "Place one or two peasants beside your castle, on "
                    + Words.either(Region.around(Board.castleOf(seat)).cells()) + ".";
        }
        List<String> pieces = new ArrayList<>(List.of("one or two peasants"));
        Stream.of(Kind.WARRIOR, Kind.PRIEST)
                .filter(kind -> Placing.canFeed(lands, kind))
                .forEach(kind -> pieces.add("a " + kind));
        return "Move a piece, or place " + Words.either(pieces) + ".";
    }

    @Override
    public String text(LandsState lands, Viewer viewer) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < Hex.ROWS; row++) {
            List<Hex> cells = Hex.row(row);
            text.append("  ".repeat(cells.get(0).across())).append(cells.get(0)).append(' ');
            for (Hex cell : cells) {
                char letter = lands.board().letterOn(cell);
                text.append(lands.lastTurn().all().contains(cell) ? "[" + letter + "] " : " " + letter + "  ");
            }
            text.append(cells.get(cells.size() - 1)).append('\n');
        }
        return text
                + """

                C castle, P peasant, W warrior, R priest. Seat 1 has capitals. [ ] marks the last move.
                %s. Free peasants: %s for seat 1, %s for seat 2.
                """.formatted(
                                progress(lands),
                                lands.board().freePeasants(Seat.FIRST),
                                lands.board().freePeasants(Board.enemyOf(Seat.FIRST)));
    }

    @Override
    public Picture picture(LandsState lands, Viewer viewer, List<String> names, Layout layout) {
        return new LandsPicture(lands, viewer, names, layout).draw();
    }

    @Override
    public List<String> clicks(LandsState lands, Seat seat, LandsCommand command) {
        return command.clicks();
    }

    static String progress(LandsState lands) {
        return "Turn " + (Ending.of(lands).isPresent() ? lands.round() - 1 : lands.round()) + " of "
                + lands.turnLimit();
    }

    @Override
    public String clickPrompt(LandsState lands, Seat seat) {
        if (!lands.board().castleStands(seat) || LandsCommand.allButPass(lands).isEmpty()) {
            return prompt(lands, seat);
        }
        return lands.isFirstTurn()
                ? "Pick Peasant, and one or two cells beside your castle."
                : "Pick a piece to move or one to place, and then its cell.";
    }

    @Override
    public String roundName(LandsState lands) {
        return "Turn " + lands.round();
    }

    @Override
    public Cue cueOf(Event event) {
        if (event instanceof LandsEvent.PieceMoved moved) {
            return Cue.sliding(List.of(List.of(PartIds.cell(moved.from()), PartIds.cell(moved.to()))));
        }
        if (event instanceof LandsEvent.PiecePlaced placed) {
            return Cue.touching(PartIds.cell(placed.cell()));
        }
        if (event instanceof LandsEvent.PieceKilled killed) {
            return Cue.touching(PartIds.cell(killed.cell()));
        }
        if (event instanceof LandsEvent.PieceConverted converted) {
            return Cue.touching(PartIds.cell(converted.cell()));
        }
        return event instanceof LandsEvent.CastleDestroyed fallen
                ? Cue.touching(PartIds.cell(fallen.cell()))
                : Cue.NONE;
    }
}
