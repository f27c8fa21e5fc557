package dev.turnpost.bots;

import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.drawing.Layout;
import java.util.Collections;
import java.util.Map;

/** A picture of a game some way into a match, which every game gets without drawing one. */
public final class Showcase {
    private static final int COMMANDS = 24;
    private static final Seed SEED = new Seed("00".repeat(32));

    private Showcase() {}

    public static String svg(Game<?, ?, ?> game) {
        Dice dice = SEED.dice(1);
        int seats = game.about().usualSeats();
        Position<?, ?, ?> position = Position.initial(game)
                .after(Options.read(game.setup(), Map.of()).open(seats, dice))
                .settle(dice, step -> {});
        for (int played = 0; played < COMMANDS; played++) {
            Seat seat = Collections.min(position.awaited().keySet());
            Command command = Bot.of(BotLevel.STEADY, 1).choose(position.seenBy(Viewer.at(seat)), dice);
            Position<?, ?, ?> next = position.after(
                            position.decide(seat, command, dice).orThrow())
                    .settle(dice, step -> {});
            if (next.result().isPresent()) {
                break;
            }
            position = next;
        }
        return position.seenBy(Viewer.at(Seat.FIRST))
                .picture(Lists.map(Seat.all(seats), seat -> "Player " + seat), Layout.WIDE)
                .document(game.about().title());
    }
}
