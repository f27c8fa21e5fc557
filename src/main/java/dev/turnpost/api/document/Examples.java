package dev.turnpost.api.document;

import static dev.turnpost.api.document.Components.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.rules.codec.Codec;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes up a value that fits a schema. */
final class Examples {
    private static final Map<String, String> BY_FORMAT = Map.of(
            "date-time", "2030-01-31T12:00:00Z", "duration", "PT24H", "uuid", "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b");

    private final Components components;

    Examples(Components components) {
        this.components = components;
    }

    /** Leaves a schema without one if a word in it has no example. */
    ObjectNode added(ObjectNode schema) {
        of(schema).ifPresent(example -> schema.putArray("examples").add(example));
        return schema;
    }

    /** The record that the example of its whole schema stands for, unless its constructor refuses that. */
    static <T> Optional<T> instance(Class<T> type) {
        Components scratch = new Components(JSON.createObjectNode());
        return new Examples(scratch)
                .of(scratch.record("", type, field -> true))
                .flatMap(json -> ifPossible(() -> Codec.of(type).read(JSON.convertValue(json, Object.class))));
    }

    /** Made-up values need not make sense to a game's code. */
    static <T> Optional<T> ifPossible(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (RuntimeException senseless) {
            return Optional.empty();
        }
    }

    private Optional<JsonNode> of(JsonNode link) {
        JsonNode schema = components.resolved(link);
        if (schema.has("const")) {
            return Optional.of(schema.get("const"));
        }
        for (String values : List.of("examples", "enum")) {
            if (schema.has(values)) {
                return Optional.of(schema.get(values).get(0));
            }
        }
        for (String choices : List.of("oneOf", "anyOf")) {
            if (schema.has(choices)) {
                return of(schema.get(choices).get(0));
            }
        }
        return switch (schema.path("type").asText()) {
            case "boolean" -> Optional.of(JSON.valueToTree(false));
            case "integer" ->
                Optional.of(JSON.valueToTree(Math.min(
                        Math.max(1, schema.path("minimum").asInt()),
                        schema.path("maximum").asLong(Long.MAX_VALUE))));
            case "string" ->
                schema.has("pattern")
                        ? Optional.empty()
                        : Optional.of(JSON.valueToTree(
                                BY_FORMAT.getOrDefault(schema.path("format").asText(), "text")));
            case "array" ->
                of(schema.get("items"))
                        .map(item -> JSON.valueToTree(Collections.nCopies(
                                Math.max(1, schema.path("minItems").asInt()), item)));
            default -> object(schema);
        };
    }

    /** The required fields, and those of the others that are a choice among names. */
    private Optional<JsonNode> object(JsonNode schema) {
        List<String> required =
                schema.path("required").valueStream().map(JsonNode::asText).toList();
        ObjectNode object = JSON.createObjectNode();
        for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
            if (required.contains(field.getKey())
                    || components.resolved(field.getValue()).has("enum")) {
                Optional<JsonNode> value = of(field.getValue());
                if (value.isEmpty()) {
                    return Optional.empty();
                }
                object.set(field.getKey(), value.get());
            }
        }
        return Optional.of(object);
    }
}
