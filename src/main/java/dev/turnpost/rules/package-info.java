/** The game contract and what games share: dice, notation and drawing. Depends on the JDK alone. */
package dev.turnpost.rules;
