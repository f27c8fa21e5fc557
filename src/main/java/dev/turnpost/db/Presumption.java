package dev.turnpost.db;

/**
 * Something that was true a moment ago, and that a write relies on without a query of its own.
 *
 * @param guard fails the transaction, as a lost race, if it no longer holds. It must {@link Sql#canMerge}.
 * @param check asks the database, and throws a refusal if it no longer holds
 */
public record Presumption(Sql guard, Runnable check) {}
