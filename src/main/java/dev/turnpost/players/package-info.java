/** Accounts and their tokens. */
package dev.turnpost.players;
