package dev.turnpost.games.warriors;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.grid.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The patterns in which cards hit. */
enum Aim {
    NONE,
    FLANKS,
    CONE,
    LINE,
    DIAGONALS,
    NEIGHBOURS,
    ANY_ONE,
    CHAIN;

    private static final int[][] CONE_CELLS = {{1, 0}, {2, 0}, {2, -1}, {2, 1}, {3, -1}, {3, 0}, {3, 1}};
    private static final int[] CONE_SIZES = {2, 4, 7};
    private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

    boolean isChosen() {
        return this == NEIGHBOURS || this == ANY_ONE || this == CHAIN;
    }

    /** The lists of cells that the warrior may hit. There is always one at least, which may be empty. */
    List<List<Cell>> volleys(Mission mission, Warrior warrior, int power) {
        Field field = mission.field();
        return switch (this) {
            case NONE -> List.of(List.of());
            case FLANKS -> List.of(List.of(warrior.ahead(0, -1), warrior.ahead(0, 1)));
            case CONE ->
                List.of(Arrays.stream(CONE_CELLS, 0, CONE_SIZES[power - 1])
                        .map(at -> warrior.ahead(at[0], at[1]))
                        .toList());
            case LINE -> List.of(line(mission, warrior, power));
            case DIAGONALS ->
                List.of(IntStream.rangeClosed(1, power)
                        .boxed()
                        .flatMap(range -> diagonals(warrior.cell(), range).stream())
                        .toList());
            case NEIGHBOURS -> choose(field.creepsOn(warrior.cell().within(1)), power);
            case ANY_ONE -> choose(field.creepsOn(warrior.cell().within(power)), 1);
            case CHAIN ->
                chains(
                        field,
                        List.of(),
                        List.of(warrior.ahead(1, -1), warrior.ahead(1, 0), warrior.ahead(1, 1)),
                        2 * power);
        };
    }

    private static List<Cell> line(Mission mission, Warrior warrior, int most) {
        return IntStream.iterate(1, distance -> distance + 1)
                .mapToObj(distance -> warrior.ahead(distance, 0))
                .takeWhile(cell -> mission.map().contains(cell) && !mission.hasPiece(cell))
                .filter(mission.field()::hasCreep)
                .limit(most)
                .toList();
    }

    private static List<Cell> diagonals(Cell cell, int range) {
        return Arrays.stream(CORNERS)
                .map(corner -> cell.plus(corner[0] * range, corner[1] * range))
                .toList();
    }

    /** Every way to take that many, or all if there are no more. */
    private static List<List<Cell>> choose(List<Cell> cells, int count) {
        if (count == 0 || cells.size() <= count) {
            return List.of(count == 0 ? List.of() : cells);
        }
        List<Cell> rest = Lists.withoutFirst(cells);
        return Lists.concat(
                choose(rest, count - 1).stream()
                        .map(others -> Lists.<Cell>concat(cells.subList(0, 1), others))
                        .toList(),
                choose(rest, count));
    }

    /** A chain may not stop while it can go on. */
    private static List<List<Cell>> chains(Field field, List<Cell> soFar, List<Cell> reach, int longest) {
        List<Cell> next = soFar.size() == longest ? List.of() : Lists.minusEach(field.creepsOn(reach), soFar);
        return next.isEmpty()
                ? List.of(soFar)
                : next.stream()
                        .flatMap(
                                creep -> chains(field, Lists.plus(soFar, creep), diagonals(creep, 1), longest).stream())
                        .toList();
    }
}
