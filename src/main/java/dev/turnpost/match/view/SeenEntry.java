package dev.turnpost.match.view;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An entry as one viewer may know it.
 *
 * @param events as JSON, each with its sentence
 * @param joiner the player who took a seat with it
 */
public record SeenEntry(
        int version,
        Instant at,
        Optional<Seat> seat,
        Actor by,
        Command command,
        List<Object> events,
        Optional<PlayerId> joiner) {
    static SeenEntry of(Entry entry, Game<?, ?, ?> game, Viewer viewer) {
        List<Object> events = new ArrayList<>();
        for (Event event : entry.events()) {
            if (event instanceof MatchEvent ofMatch) {
                events.add(json(event, event.text(), ofMatch.shownFields()::contains));
            } else if (entry.version() > 1) {
                // Those of a first entry are a fork's inheritance, and the story of another match.
                Sight.of(game, event, viewer).ifPresent(seen -> events.add(json(game, seen)));
            }
        }
        return new SeenEntry(
                entry.version(),
                entry.at(),
                entry.seat(),
                entry.by(),
                entry.isMove() ? Sight.of(game, entry.command(), entry.seat().orElseThrow(), viewer) : entry.command(),
                List.copyOf(events),
                entry.find(MatchEvent.SeatTaken.class).map(MatchEvent.SeatTaken::player));
    }

    /** A game's event that has passed the filter, as JSON with its sentence. */
    public static Object json(Game<?, ?, ?> game, Event seen) {
        return json(seen, game.presentation().sentence(seen), field -> true);
    }

    public static Object json(Object event, String sentence, Predicate<String> shown) {
        Map<String, @Nullable Object> fields = Codec.fields(event);
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("type", fields.get("type"));
        json.put("text", sentence);
        fields.keySet().removeIf(shown.negate());
        json.putAll(fields);
        return json;
    }

    /** What its events say, one after another. */
    public String sentences() {
        return String.join(" ", eachSentence());
    }

    public List<String> eachSentence() {
        return Lists.map(events, event -> String.valueOf(((Map<?, ?>) event).get("text")));
    }
}
