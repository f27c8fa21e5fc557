package dev.turnpost.rules;

/** A stored fact. Each is a record with a {@link dev.turnpost.rules.codec.Named} type in the past tense. */
public interface Event {
    /** One sentence for the story of the match. It is made on reading and never stored. */
    String text();
}
