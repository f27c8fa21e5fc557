/** The log and its snapshots in PostgreSQL, in plain JDBC. */
package dev.turnpost.store;
