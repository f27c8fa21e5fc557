package dev.turnpost.games.heroes;

import dev.turnpost.rules.grid.Cell;

/** An enemy army on the map. */
record Camp(int number, Cell cell, Army army) {}
