/** The aggregate: who sits where, what may happen next, and the entries that record it. No I/O. */
package dev.turnpost.match;
