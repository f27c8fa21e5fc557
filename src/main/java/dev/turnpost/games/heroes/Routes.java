package dev.turnpost.games.heroes;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** The quickest ways over a map to one cell, by Dijkstra's algorithm from that cell outwards. */
final class Routes {
    /** In the order that breaks ties: north, and then clockwise. */
    private static final int[][] STEPS = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

    private final Grid map;
    private final Cell goal;
    private final Map<Cell, Integer> timeToGo = new HashMap<>();

    private record Reached(Cell cell, int time) {}

    Routes(Grid map, Cell goal) {
        this.map = map;
        this.goal = goal;
        Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingInt(Reached::time));
        frontier.add(new Reached(goal, 0));
        while (!frontier.isEmpty()) {
            Reached nearest = frontier.remove();
            if (timeToGo.putIfAbsent(nearest.cell, nearest.time) == null) {
                for (int[] step : STEPS) {
                    Cell before = nearest.cell.plus(step[0], step[1]);
                    if (isOpen(map, before) && !timeToGo.containsKey(before)) {
                        frontier.add(new Reached(before, nearest.time + time(map, before, nearest.cell)));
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
        Set<Cell> seen = new HashSet<>(List.of(start));
        Deque<Cell> frontier = new ArrayDeque<>(seen);
        while (!frontier.isEmpty()) {
            for (Cell next : frontier.remove().within(1)) {
                if (map.contains(next)
                        && map.at(next) != Terrain.WALL.letter
                        && seen.add(next)
                        && (throughEnemies || isOpen(map, next))) {
                    frontier.add(next);
                }
            }
        }
        return map.cells().stream()
                .filter(cell -> seen.contains(cell) && !cell.equals(start))
                .toList();
    }

    /** The cells entered on the way to the goal; none if there is no way. */
    List<Cell> from(Cell start) {
        List<Cell> route = new ArrayList<>();
        for (Cell here = start; timeToGo.containsKey(here) && !here.equals(goal); ) {
            here = nextFrom(here);
            route.add(here);
        }
        return route;
    }

    private Cell nextFrom(Cell here) {
        int left = requireNonNull(timeToGo.get(here));
        return Arrays.stream(STEPS)
                .map(step -> here.plus(step[0], step[1]))
                .filter(next -> timeToGo.containsKey(next) && timeToGo.get(next) + time(map, here, next) == left)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isOpen(Grid map, Cell cell) {
        return map.contains(cell) && map.at(cell) != Terrain.WALL.letter && !Terrain.isEnemy(map.at(cell));
    }
}
