/** A finished match as a file: writing it, and reading it back with every entry checked. It needs no database. */
package dev.turnpost.exports;
