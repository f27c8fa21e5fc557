package dev.turnpost.games;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import java.io.UncheckedIOException;

public final class Tables {
    private Tables() {}

    /** Takes the options as JSON, in which single quotes stand for double ones. */
    public static <S extends Record, C extends Command, E extends Event> Tabletop<S, C, E> openWith(
            Game<S, C, E> game, int seats, String options) {
        try {
            return Tabletop.open(game, seats, new ObjectMapper().readValue(options.replace('\'', '"'), Object.class));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
