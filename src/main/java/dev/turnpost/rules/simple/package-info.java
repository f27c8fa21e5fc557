/** The short way to write a game: extend {@link dev.turnpost.rules.simple.SimpleGame}. */
package dev.turnpost.rules.simple;
