package dev.turnpost.games.necromancers;

import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class NecromancersPresentation
        implements Presentation<NecromancersState, NecromancersCommand, NecromancersPresentation.View> {
    static final String TRIANGLE = "Warrior beats knight, knight beats archer, archer beats warrior.";

    record View(
            List<Land.Pillar> pillars,
            List<Land.Necromancer> necromancers,
            List<Land.Pile> piles,
            @Doc("By seat.") List<Land.Stock> stocks,

            @Doc("Null once the game has run its course.") @Nullable
            Seat toMove,

            @Doc("By seat: pillar health and necromancer power together.")
            List<Integer> scores,

            @Doc("By both seats together.") int turnsPlayed,
            @Doc("For each seat.") int turnLimit) {}

    @Override
    public Class<View> viewType() {
        return View.class;
    }

    @Override
    public View view(NecromancersState war, Viewer viewer) {
        Land land = war.land();
        return new View(
                land.pillars(),
                land.necromancers(),
                land.piles(),
                land.stocks(),
                Ending.of(war).isPresent() ? null : war.toMove(),
                land.scores(),
                war.turnsPlayed(),
                war.turnLimit());
    }

    @Override
    public String prompt(NecromancersState war, Seat seat) {
        List<String> verbs = Notation.types(Lists.minus(LegalCommands.all(war), new NecromancersCommand.EndTurn()));
        List<String> before = Lists.minus(verbs, "move");
        return (war.land().piles().isEmpty() ? "No pile is left, so this is your last turn. " : "")
                + (before.isEmpty() ? "" : "You can " + Words.either(before) + " first. ")
                + (verbs.contains("move")
                        ? "End your turn with move, or with end-turn to stay."
                        : "End your turn with end-turn.");
    }

    @Override
    public String text(NecromancersState war, Viewer viewer) {
        Land land = war.land();
        StringBuilder text = new StringBuilder(Land.MAP.text(cell -> mark(land, cell)))
                .append("\nW warrior, K knight, A archer; with #, its pillar. Seat 1 has capitals. $ metal, % bones.\n")
                .append(progress(war))
                .append(". ")
                .append(TRIANGLE)
                .append('\n');
        for (Seat seat : Land.SEATS) {
            text.append("\nSeat ")
                    .append(seat)
                    .append(": ")
                    .append(holdings(land, seat))
                    .append('\n');
            land.pieces(seat)
                    .forEach(piece -> text.append("  ").append(describe(piece)).append('\n'));
        }
        return text.toString();
    }

    static String progress(NecromancersState war) {
        return "Turn "
                + Math.max(
                        1,
                        (war.turnsPlayed()
                                        + (Ending.of(war).isPresent()
                                                        && war.thisTurn().isEmpty()
                                                ? 1
                                                : 2))
                                / 2)
                + " of " + war.turnLimit();
    }

    static String holdings(Land land, Seat seat) {
        return land.stock(seat).metal() + " metal, " + land.stock(seat).bones() + " bones, score " + land.score(seat);
    }

    static String describe(Land.Piece piece) {
        return piece instanceof Land.Pillar
                ? piece.kind().weapon + " pillar on " + piece.cell() + ", health " + piece.life()
                : piece.kind() + " on " + piece.cell() + ", power " + piece.life();
    }

    private static String mark(Land land, Cell cell) {
        return land.pieceOn(cell)
                .map(piece -> {
                    String letter = piece.kind().toString().substring(0, 1);
                    return (piece.seat().equals(Seat.FIRST) ? Words.capitalised(letter) : letter)
                            + (piece instanceof Land.Pillar ? "#" : "");
                })
                .or(() -> land.pileOn(cell).map(pile -> pile.resource() == Resource.METAL ? "$" : "%"))
                .orElse(".");
    }

    @Override
    public Picture picture(NecromancersState war, Viewer viewer, List<String> names, Layout layout) {
        return new NecromancersPicture(war, viewer, names, layout).draw();
    }

    @Override
    public List<String> clicks(NecromancersState war, Seat seat, NecromancersCommand command) {
        return command.clicks(war);
    }

    @Override
    public String clickPrompt(NecromancersState war, Seat seat) {
        boolean mayMove = Notation.types(LegalCommands.all(war)).contains("move");
        return (war.land().piles().isEmpty() ? "This is your last turn. " : "")
                + (mayMove
                        ? "Pick a necromancer and its cell, which ends your turn, or press a button."
                        : "Press a button for what you want to do.");
    }

    @Override
    public String roundName(NecromancersState war) {
        return "Turn " + (war.turnsPlayed() / 2 + 1);
    }

    @Override
    public Cue cueOf(Event event) {
        if (event instanceof NecromancersEvent.NecromancersFought fight) {
            return Cue.touching(
                    GridPicture.id(fight.attacker().cell()),
                    GridPicture.id(fight.defender().cell()));
        }
        if (event instanceof NecromancersEvent.PillarStruck struck) {
            return Cue.touching(GridPicture.id(struck.pillar().cell()));
        }
        if (event instanceof NecromancersEvent.PillarBuilt built) {
            return Cue.touching(GridPicture.id(built.cell()));
        }
        if (event instanceof NecromancersEvent.NecromancerRaised raised) {
            return Cue.touching(GridPicture.id(raised.cell()));
        }
        return event instanceof NecromancersEvent.PileCollected pile
                ? Cue.touching(GridPicture.id(pile.cell()))
                : Cue.NONE;
    }
}
