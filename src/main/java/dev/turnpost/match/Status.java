package dev.turnpost.match;

public enum Status {
    OPEN,
    RUNNING,
    FINISHED,
    ABORTED
}
