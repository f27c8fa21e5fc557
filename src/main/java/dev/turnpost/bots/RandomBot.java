package dev.turnpost.bots;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Sight;

/** Takes any legal command, each as likely as any other. */
public final class RandomBot implements Bot {
    @Override
    public Command choose(Sight<?, ?, ?> sight, Dice dice) {
        return dice.pick(sight.legal());
    }
}
