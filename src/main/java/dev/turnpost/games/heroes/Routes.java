package dev.turnpost.games.heroes;

import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The quickest ways over a map to one cell, found from that cell outwards. */
final class Routes {
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** More than the largest map has cells. */
    private static final int RING = 1024;

    private final RoutingGrid grid;
    private final int start;
    private final int goal;
    private final int[] timeToGo;

    /** A place is queued again whenever a quicker way from it is found. On maps this small that beats a priority queue. */
    Routes(Grid map, Cell from, Cell to) {
        grid = new RoutingGrid(map);
        start = grid.place(from);
        goal = grid.place(to);
        timeToGo = new int[grid.size()];
        Arrays.fill(timeToGo, UNREACHED);
        timeToGo[goal] = 0;
        boolean[] queued = new boolean[grid.size()];
        int[] ring = new int[RING];
        ring[0] = goal;
        for (int head = 0, tail = 1; head < tail; head++) {
            int place = ring[head % RING];
            queued[place] = false;
            for (int direction = 0; direction < RoutingGrid.DIRECTIONS; direction++) {
                int before = grid.next(place, direction);
                int time = timeToGo[place] + grid.timeToEnter(place, direction);
                if (time < timeToGo[before] && time < timeToGo[start] && grid.isOpen(before)) {
                    timeToGo[before] = time;
                    if (!queued[before]) {
                        queued[before] = true;
                        ring[tail++ % RING] = before;
                    }
                }
            }
        }
    }

    static int time(Grid map, Cell from, Cell to) {
        return Terrain.lettered(map.at(to)).timeToEnter(from.steps(to) == 2);
    }

    /** The cells that a march from the start may name, in reading order. Enemies may be reached, but not crossed. */
    static List<Cell> reachable(Grid map, Cell start, boolean throughEnemies) {
        RoutingGrid grid = new RoutingGrid(map);
        boolean[] seen = new boolean[grid.size()];
        int[] frontier = new int[grid.size()];
        int waiting = 0;
        frontier[waiting++] = grid.place(start);
        while (waiting > 0) {
            int place = frontier[--waiting];
            for (int direction = 0; direction < RoutingGrid.DIRECTIONS; direction++) {
                int next = grid.next(place, direction);
                if (!seen[next] && !grid.isWall(next)) {
                    seen[next] = true;
                    if (throughEnemies || grid.isOpen(next)) {
                        frontier[waiting++] = next;
                    }
                }
            }
        }
        seen[grid.place(start)] = false;
        List<Cell> cells = new ArrayList<>(seen.length);
        for (int place = 0; place < seen.length; place++) {
            if (seen[place]) {
                cells.add(grid.cell(place));
            }
        }
        return cells;
    }

    /** The cells entered on the way to the goal; none if there is no way. */
    List<Cell> quickest() {
        List<Cell> route = new ArrayList<>();
        for (int here = start; timeToGo[here] != UNREACHED && here != goal; ) {
            here = nextFrom(here);
            route.add(grid.cell(here));
        }
        return route;
    }

    private int nextFrom(int here) {
        for (int direction = 0; ; direction++) {
            int next = grid.next(here, direction);
            if (timeToGo[next] == timeToGo[here] - grid.timeToEnter(next, direction)) {
                return next;
            }
        }
    }
}
