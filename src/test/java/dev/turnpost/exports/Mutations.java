package dev.turnpost.exports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Changes one place in a JSON tree. */
final class Mutations {
    private static final List<String> ODD = List.of(
            "null",
            "0",
            "-1",
            "2",
            "99",
            "2147483647",
            "1e99",
            "true",
            "\"\"",
            "\"x\"",
            "\"\\u0000\"",
            "\"+999999999-01-01T00:00:00Z\"",
            "\"P99999999999D\"",
            "[]",
            "[[]]",
            "{}",
            "{\"type\":\"start\"}");

    private record Place(JsonNode value, Consumer<JsonNode> set) {}

    private Mutations() {}

    /** To a near value of the same type. */
    static void changeOneValue(JsonNode tree, Dice dice) {
        var place = dice.pick(Lists.filter(places(tree), it -> it.value.isValueNode() && !it.value.isNull()));
        var old = place.value;
        Object near = old.isInt()
                ? (Object) (old.asInt() == 1 ? 2 : old.asInt() - 1)
                : old.isBoolean() ? (Object) !old.asBoolean() : old.asText() + "1";
        place.set.accept(Fixtures.JSON.valueToTree(near));
    }

    /** To an odd value, or to a copy of another part of the tree. */
    static void spoilOneValue(JsonNode tree, Dice dice) throws IOException {
        var places = places(tree);
        dice.pick(places)
                .set
                .accept(
                        dice.below(3) == 0
                                ? dice.pick(places).value.deepCopy()
                                : Fixtures.JSON.readTree(dice.pick(ODD)));
    }

    private static List<Place> places(JsonNode tree) {
        var places = new ArrayList<Place>();
        if (tree instanceof ObjectNode object) {
            object.properties()
                    .forEach(field ->
                            places.add(new Place(field.getValue(), value -> object.set(field.getKey(), value))));
        } else if (tree instanceof ArrayNode array) {
            IntStream.range(0, array.size())
                    .forEach(i -> places.add(new Place(array.get(i), value -> array.set(i, value))));
        }
        tree.forEach(child -> places.addAll(places(child)));
        return places;
    }
}
