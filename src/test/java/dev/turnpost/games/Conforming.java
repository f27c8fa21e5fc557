package dev.turnpost.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.turnpost.Suite;
import dev.turnpost.kit.Conformance;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Makes tests of the conformance kit, and also holds some of a game's events and views to their schemas. */
public record Conforming<S extends Record, C extends Command, E extends Event>(
        Game<S, C, E> game, Conformance.Invariant<S, E> conservation, Object options, int playouts) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int VALIDATED_OF_EACH_TYPE = 3;

    /** {@code conservation} asserts that one event made no piece or card appear or vanish unaccounted. */
    public static <S extends Record, C extends Command, E extends Event> Conforming<S, C, E> of(
            Game<S, C, E> game, Conformance.Invariant<S, E> conservation) {
        return new Conforming<>(game, conservation, Map.of(), 4);
    }

    public Conforming<S, C, E> withOptions(Object json) {
        return new Conforming<>(game, conservation, json, playouts);
    }

    /** For the long suite. The everyday one plays one match at each number of seats. */
    public Conforming<S, C, E> withPlayouts(int count) {
        return new Conforming<>(game, conservation, options, count);
    }

    public Stream<DynamicTest> tests() {
        var events = schema(game.eventType());
        var views = schema(game.presentation().viewType());
        var validated = new HashMap<Class<?>, Integer>();
        var kit = Conformance.of(game).withOptions(options).withInvariant((before, event, after) -> {
            conservation.check(before, event, after);
            if (validated.merge(event.getClass(), 1, Integer::sum) <= VALIDATED_OF_EACH_TYPE) {
                assertThat(events.validate(JSON.<JsonNode>valueToTree(Codec.json(event))))
                        .isEmpty();
                assertThat(views.validate(JSON.<JsonNode>valueToTree(new Position<>(game, after)
                                .seenBy(Viewer.at(Seat.FIRST))
                                .view())))
                        .isEmpty();
            }
        });
        return Stream.of(DynamicTest.dynamicTest(
                "with " + options,
                kit.withMatches(Suite.size(1, playouts)).withFrames(Suite.size(80, Integer.MAX_VALUE))::assertKept));
    }

    private static JsonSchema schema(Class<?> type) {
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(JSON.<JsonNode>valueToTree(Codec.of(type).schema()));
    }
}
