/** Numbers the changes of all of a player's matches, so that one stream can carry them and resume. */
package dev.turnpost.updates;
