/** Load, decide, append: the one path that every change takes, whichever door it came through. */
package dev.turnpost.play;
