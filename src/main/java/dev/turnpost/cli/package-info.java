/** The command line of the jar. */
package dev.turnpost.cli;
