/** What games draw their boards with, so that all of them look like one set. */
package dev.turnpost.rules.drawing;
