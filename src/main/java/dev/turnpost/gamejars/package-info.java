/** Games from jars of their own: loading them, and keeping their faults from the rest of the server. */
package dev.turnpost.gamejars;
