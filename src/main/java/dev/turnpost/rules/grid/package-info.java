/** Square grids: cells, maps drawn in letters, and their text and picture. */
package dev.turnpost.rules.grid;
