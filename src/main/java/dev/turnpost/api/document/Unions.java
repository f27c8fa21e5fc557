package dev.turnpost.api.document;

import static dev.turnpost.api.document.Components.anyOf;
import static dev.turnpost.api.document.Components.ofType;
import static dev.turnpost.api.document.Components.ref;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.rules.Lists;
import java.util.List;
import java.util.Map;

/**
 * Unions that a newer server may add to: one of the known cases, or else one with any other name. They are written so that a
 * validator and a generated Java client accept the newer case, while TypeScript still tells the known ones apart.
 */
final class Unions {
    private final Components components;

    Unions(Components components) {
        this.components = components;
    }

    /** {@code cases} gives a schema's name for each value of the field. */
    static ObjectNode closed(String field, Map<String, String> cases) {
        ObjectNode union = Components.JSON.createObjectNode();
        union.putArray("oneOf")
                .addAll(cases.values().stream().distinct().map(Components::ref).toList());
        ObjectNode mapping =
                union.putObject("discriminator").put("propertyName", field).putObject("mapping");
        cases.forEach((value, name) -> mapping.put(value, Components.PATH + name));
        return union;
    }

    /** A schema of its own, whose every case has the field and these texts. */
    void define(String name, String description, String field, List<String> texts, Map<String, String> cases) {
        components.add(name, open(name, field, texts, cases).put("description", description));
    }

    /** Says more of some fields of a schema, case by case. Within {@code allOf}, a generator for Java keeps the schema one class. */
    void refine(String name, String field, Map<String, String> cases) {
        components.get(name).putArray("allOf").add(open(name, field, List.of(), cases));
    }

    private ObjectNode open(String name, String field, List<String> texts, Map<String, String> cases) {
        ObjectNode other = withTexts(Lists.concat(List.of(field), texts))
                .put("description", "Its `" + field + "` is none that this document knows.");
        cases.keySet().forEach(other.withObject("/properties/" + field + "/not").putArray("enum")::add);
        // A generator for TypeScript gives a discriminated case a literal type, without which the known ones would not
        // narrow.
        ObjectNode newer = closed(field, Map.of("newer", components.add("Unknown" + name, other)));
        return anyOf(List.of(
                ref(components.add("Known" + name, closed(field, cases))), ref(components.add("Newer" + name, newer))));
    }

    static ObjectNode withTexts(List<String> fields) {
        ObjectNode schema = ofType("object");
        for (String field : fields) {
            schema.withObjectProperty("properties").set(field, ofType("string"));
            schema.withArrayProperty("required").add(field);
        }
        return schema;
    }
}
