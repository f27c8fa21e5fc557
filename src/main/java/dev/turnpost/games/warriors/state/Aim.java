package dev.turnpost.games.warriors.state;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/** The patterns in which cards hit. */
public enum Aim {
    NONE,
    FLANKS,
    CONE,
    LINE,
    DIAGONALS,
    NEIGHBOURS,
    ANY_ONE,
    CHAIN;
    private static final List<int[]> CONE_CELLS =
            List.of(new int[][] {{1, 0}, {2, 0}, {2, -1}, {2, 1}, {3, -1}, {3, 0}, {3, 1}});
    private static final int[] CONE_SIZES = {2, 4, 7};
    private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

    public boolean isChosen() {
        return this == NEIGHBOURS || this == ANY_ONE || this == CHAIN;
    }

    /** The lists of cells that the warrior may hit. There is always one at least, which may be empty. */
    public List<List<Cell>> volleys(WarriorsState mission, Warrior warrior, int power) {
        Field field = mission.field();
        return switch (this) {
            case NONE -> List.of(List.of());
            case FLANKS -> List.of(List.of(warrior.ahead(0, -1), warrior.ahead(0, 1)));
            case CONE ->
                List.of(Lists.map(CONE_CELLS.subList(0, CONE_SIZES[power - 1]), at -> warrior.ahead(at[0], at[1])));
            case LINE -> List.of(line(mission, warrior, power));
            case DIAGONALS -> List.of(diagonals(warrior.cell(), power));
            case NEIGHBOURS -> choose(field.creepsWithin(warrior.cell(), 1), power);
            case ANY_ONE -> choose(field.creepsWithin(warrior.cell(), power), 1);
            case CHAIN ->
                chains(
                        field,
                        List.of(),
                        List.of(warrior.ahead(1, -1), warrior.ahead(1, 0), warrior.ahead(1, 1)),
                        2 * power);
        };
    }

    private static List<Cell> line(WarriorsState mission, Warrior warrior, int most) {
        List<Cell> creeps = new ArrayList<>(most);
        Cell cell = warrior.ahead(1, 0);
        while (creeps.size() < most && mission.map().contains(cell) && !mission.hasPiece(cell)) {
            if (mission.field().hasCreep(cell)) {
                creeps.add(cell);
            }
            cell = warrior.facing().from(cell, 1, 0);
        }
        return creeps;
    }

    /** Nearest first. */
    private static List<Cell> diagonals(Cell cell, int range) {
        List<Cell> cells = new ArrayList<>();
        for (int distance = 1; distance <= range; distance++) {
            for (int[] corner : CORNERS) {
                cells.add(cell.plus(corner[0] * distance, corner[1] * distance));
            }
        }
        return cells;
    }

    /** Every way to take that many, or all if there are no more. */
    private static List<List<Cell>> choose(List<Cell> cells, int count) {
        if (count == 0 || cells.size() <= count) {
            return List.of(count == 0 ? List.of() : cells);
        }
        List<Cell> rest = Lists.withoutFirst(cells);
        return Lists.concat(
                Lists.map(choose(rest, count - 1), others -> Lists.<Cell>concat(List.of(cells.get(0)), others)),
                choose(rest, count));
    }

    /** A chain may not stop while it can go on. */
    private static List<List<Cell>> chains(Field field, List<Cell> soFar, List<Cell> reach, int longest) {
        List<Cell> next = soFar.size() == longest ? List.of() : Lists.minusEach(field.creepsOn(reach), soFar);
        List<List<Cell>> chains = new ArrayList<>();
        next.forEach(creep -> chains.addAll(chains(field, Lists.plus(soFar, creep), diagonals(creep, 1), longest)));
        return next.isEmpty() ? List.of(soFar) : chains;
    }
}
