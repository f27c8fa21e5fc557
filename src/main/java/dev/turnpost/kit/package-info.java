/** What an author tests a game with: {@link dev.turnpost.kit.Tabletop} for its rules, and {@link dev.turnpost.kit.Conformance}. */
package dev.turnpost.kit;
