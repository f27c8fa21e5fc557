package dev.turnpost.rules;

/** What a seat asks for. Each is a record with a {@link dev.turnpost.rules.codec.Named} type in the imperative. */
public interface Command {}
