package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Sight;

/** Chooses commands for a seat. It sees only what the seat may see, and rolls dice of its own. */
public interface Bot {
    /** One of the legal commands of the viewer, who is awaited. */
    Command choose(Sight<?, ?, ?> sight, Dice dice);
}
