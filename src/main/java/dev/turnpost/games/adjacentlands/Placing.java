package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Optional;

/** Where the seat to move may put new pieces, and whether it can feed them. */
final class Placing {
    private Placing() {}

    static void list(LandsState lands, List<LandsCommand> commands) {
        Region sites = sites(lands);
        for (Hex cell : sites) {
            commands.add(new LandsCommand.PlacePeasant(cell, Optional.empty()));
        }
        Region paired = Region.NONE;
        for (Hex cell : sites) {
            for (Hex second : sitesAfter(lands, sites, cell).minus(paired)) {
                commands.add(new LandsCommand.PlacePeasant(cell, Optional.of(second)));
            }
            paired = paired.plus(Region.of(cell));
        }
        if (canFeed(lands, Kind.WARRIOR)) {
            sites.forEach(cell -> commands.add(new LandsCommand.PlaceWarrior(cell)));
        }
        if (canFeed(lands, Kind.PRIEST)) {
            sites.forEach(cell -> commands.add(new LandsCommand.PlacePriest(cell)));
        }
    }

    static boolean canFeed(LandsState lands, Kind kind) {
        return kind.food == 0 || lands.board().freePeasants(lands.toMove()) >= kind.food;
    }

    static Optional<String> objection(LandsState lands, Kind kind, Hex cell) {
        if (!canFeed(lands, kind)) {
            int free = lands.board().freePeasants(lands.toMove());
            return Optional.of("A " + kind + " needs " + kind.food + " free peasants; you have "
                    + (free >= 0 ? free + "." : "none, and are " + -free + " short for the pieces that you have."));
        }
        return objectionToSite(lands, sites(lands), cell);
    }

    static Optional<String> objectionToPair(LandsState lands, Hex one, Hex other) {
        if (one.equals(other)) {
            return Optional.of("One piece to a cell: the two peasants need different cells.");
        }
        Region sites = sites(lands);
        if (sites.contains(one)) {
            return objectionToSite(lands, sitesAfter(lands, sites, one), other);
        }
        return objectionToSite(lands, sites.contains(other) ? sitesAfter(lands, sites, other) : sites, one);
    }

    private static Optional<String> objectionToSite(LandsState lands, Region sites, Hex cell) {
        if (sites.contains(cell)) {
            return Optional.empty();
        }
        if (!lands.board().vacant().contains(cell)) {
            return Optional.of("A new piece needs an empty cell, and " + cell + " is taken.");
        }
        if (lands.isFirstTurn()) {
            return Optional.of("On your first turn each peasant must touch your castle, and " + cell
                    + " does not. Choose from " + Words.listed(sites(lands).cells()) + ".");
        }
        boolean besideOwn = lands.board().of(lands.toMove()).touching().contains(cell);
        return Optional.of("A new piece must touch a chain of your pieces that holds a peasant or your castle, and "
                + (besideOwn
                        ? "the chain beside " + cell + " holds neither."
                        : cell + " touches none of your pieces."));
    }

    /** A new peasant adds the cells around it, and around any chain without a peasant that it joins. */
    private static Region sitesAfter(LandsState lands, Region sites, Hex peasant) {
        Board board = lands.board();
        Region cell = Region.of(peasant);
        Region recruits = board.of(lands.toMove()).within(board.warriors().plus(board.priests()));
        Region added =
                lands.isFirstTurn() ? Region.NONE : cell.spreadThrough(recruits).touching();
        return sites.plus(added.within(board.vacant())).minus(cell);
    }

    private static Region sites(LandsState lands) {
        Board board = lands.board();
        Region own = board.of(lands.toMove());
        Region peasantsAndCastle = own.minus(board.warriors()).minus(board.priests());
        Region chains =
                lands.isFirstTurn() ? Region.of(Board.castleOf(lands.toMove())) : peasantsAndCastle.spreadThrough(own);
        return chains.touching().within(board.vacant());
    }
}
