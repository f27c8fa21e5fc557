/** The finished public matches, in an order that a reader can follow without a gap. */
package dev.turnpost.endings;
