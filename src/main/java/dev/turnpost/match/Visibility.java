package dev.turnpost.match;

public enum Visibility {
    PUBLIC,
    PRIVATE
}
