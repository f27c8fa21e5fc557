package dev.turnpost.play;

/**
 * A caller's claim that this request may be a repeat.
 *
 * @param fingerprint of the body, to notice a key that is used for something else
 */
public record Idempotency(String key, String fingerprint) {}
