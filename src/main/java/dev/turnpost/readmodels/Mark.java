package dev.turnpost.readmodels;

import java.time.Instant;

/** A place in a list that is ordered by time and then by id. It stays right when rows come and go. */
public record Mark(Instant time, String id) {
    public static final Mark EARLIEST = new Mark(Instant.EPOCH, "");
}
