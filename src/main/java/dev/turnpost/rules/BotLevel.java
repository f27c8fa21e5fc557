package dev.turnpost.rules;

import dev.turnpost.rules.codec.Spelling;

/** How well a bot plays. */
public enum BotLevel {
    RANDOM,
    STEADY,
    STRONG;

    /** The level of a seat that is only called a bot, and of one that plays for somebody who is away. */
    public static final BotLevel USUAL = STRONG;

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
