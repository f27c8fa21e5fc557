package dev.turnpost.api.document;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Rows;
import dev.turnpost.rules.codec.Scalar;
import dev.turnpost.rules.codec.Word;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The document's named schemas. It turns the codec's schemas into them, so that each record and enum is a type with a name. */
final class Components {
    static final ObjectMapper JSON = new ObjectMapper();
    static final String PATH = "#/components/schemas/";

    private final ObjectNode schemas;
    private final Map<List<Object>, String> named = new HashMap<>();

    Components(ObjectNode schemas) {
        this.schemas = schemas;
    }

    static ObjectNode ref(String name) {
        return JSON.createObjectNode().put("$ref", PATH + name);
    }

    static ObjectNode anyOf(List<? extends JsonNode> choices) {
        ObjectNode schema = JSON.createObjectNode();
        schema.putArray("anyOf").addAll(choices);
        return schema;
    }

    static ObjectNode ofType(String type) {
        return JSON.createObjectNode().put("type", type);
    }

    static ObjectNode listOf(JsonNode item) {
        return ofType("array").set("items", item);
    }

    /** "your-turn" as "YourTurn". */
    static String pascal(String id) {
        return Stream.of(id.split("-", -1)).map(Words::capitalised).collect(joining());
    }

    /** The records of a sealed interface, by their types. */
    static Map<String, Class<?>> cases(Class<?> union) {
        Map<String, Class<?>> cases = new TreeMap<>();
        if (union.isSealed()) {
            Stream.of(union.getPermittedSubclasses()).map(Components::cases).forEach(cases::putAll);
        } else {
            cases.put(union.getAnnotation(Named.class).value(), union);
        }
        return cases;
    }

    ObjectNode get(String name) {
        return (ObjectNode) schemas.required(name);
    }

    ObjectNode properties(String name) {
        return get(name).withObjectProperty("properties");
    }

    JsonNode resolved(JsonNode schema) {
        return schema.has("$ref") ? get(schema.get("$ref").asText().substring(PATH.length())) : schema;
    }

    /** Returns the name that it got, which has a number if the one that was wanted is taken. */
    String add(String wanted, ObjectNode schema) {
        String name = wanted;
        for (int number = 2; schemas.has(name); number++) {
            name = wanted + number;
        }
        schemas.set(name, schema);
        return name;
    }

    /** A record's schema. The types within it are named with the prefix. */
    ObjectNode record(String prefix, Class<?> type, Predicate<String> shown) {
        ObjectNode schema = ofCodec(type);
        ObjectNode properties = schema.withObjectProperty("properties");
        for (RecordComponent field : type.getRecordComponents()) {
            if (shown.test(field.getName())) {
                properties.set(field.getName(), linked(prefix, field.getGenericType(), (ObjectNode)
                        properties.get(field.getName())));
            } else {
                properties.remove(field.getName());
            }
        }
        schema.withArrayProperty("required").removeIf(name -> !properties.has(name.asText()));
        if (type.isAnnotationPresent(Named.class)) {
            properties.set("type", constant(type.getAnnotation(Named.class).value()));
        }
        return schema;
    }

    static ObjectNode constant(String value) {
        return ofType("string").put("const", value);
    }

    private ObjectNode linked(String prefix, Type type, ObjectNode inline) {
        if (inline.get("anyOf") instanceof ArrayNode nullable) {
            nullable.set(0, linked(prefix, type, (ObjectNode) nullable.get(0)));
            return inline;
        }
        if (type instanceof ParameterizedType generic) {
            Type content = generic.getActualTypeArguments()[0];
            return generic.getRawType() == List.class
                    ? inline.set("items", linked(prefix, content, (ObjectNode) inline.get("items")))
                    : linked(prefix, content, inline);
        }
        Class<?> plain = (Class<?>) type;
        if (plain == Rows.class) {
            // Generators for Java cannot read a list of types.
            inline.remove(List.of("type", "items"));
            return inline.setAll(anyOf(List.of(listOf(ofType("string")), ofType("string"))));
        }
        if (plain.isAnnotationPresent(Word.class)) {
            String expected = plain.getAnnotation(Word.class).expected();
            String lastWord = expected.substring(expected.lastIndexOf(' ') + 1);
            if (lastWord.matches(inline.get("pattern").asText())) {
                inline.putArray("examples").add(lastWord);
            }
            return inline;
        }
        if (plain.isAnnotationPresent(Scalar.class)
                || Stream.of("properties", "enum", "oneOf").noneMatch(inline::has)) {
            return inline;
        }
        ObjectNode link = ref(nameOf(prefix, plain));
        return inline.has("description") ? link.set("description", inline.get("description")) : link;
    }

    private String nameOf(String prefix, Class<?> type) {
        List<Object> key = List.of(prefix, type);
        if (!named.containsKey(key)) {
            String wanted = prefix + type.getSimpleName();
            Map<String, String> members = new TreeMap<>();
            if (type.isInterface()) {
                cases(type)
                        .forEach((name, member) ->
                                members.put(name, add(wanted + pascal(name), record(prefix, member, field -> true))));
            }
            named.put(
                    key,
                    add(
                            wanted,
                            type.isInterface()
                                    ? Unions.closed("type", members)
                                    : type.isEnum() ? ofCodec(type) : record(prefix, type, field -> true)));
        }
        return requireNonNull(named.get(key));
    }

    /** Generators would name a type after its title. */
    private static ObjectNode ofCodec(Class<?> type) {
        return JSON.<ObjectNode>valueToTree(Codec.of(type).schema()).remove(List.of("$schema", "title"));
    }
}
