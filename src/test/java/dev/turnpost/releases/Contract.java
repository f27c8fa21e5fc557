package dev.turnpost.releases;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.turnpost.Suite;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What programs may rely on, as a set of lines. No line of a release may go. A line {@code OWNER demands X} is a duty of the
 * caller's: it may go, but an owner that has been released may gain none.
 */
final class Contract {
    static final String DEMANDS = " demands ";

    private final Set<String> lines = new TreeSet<>();

    private final JsonNode document;

    private Contract(JsonNode document) {
        this.document = document;
    }

    /** Routes, parameters, statuses, and the fields of their bodies. */
    static Set<String> ofOpenApi(Path file) throws IOException {
        var document = new YAMLMapper().readTree(file.toFile());
        var contract = new Contract(document);
        var sent = new HashSet<String>();
        document.get("paths")
                .properties()
                .forEach(path -> path.getValue().properties().forEach(method -> {
                    contract.operation(method.getKey() + " " + path.getKey(), method.getValue());
                    references(document, method.getValue().path("requestBody"), sent);
                }));
        document.at("/components/schemas")
                .properties()
                .forEach(schema -> contract.schema(
                        "schema " + schema.getKey(),
                        schema.getValue(),
                        sent.contains("#/components/schemas/" + schema.getKey())));
        contract.lines.addAll(contract.common("schema Event", document.at("/components/schemas/Event")));
        return contract.lines;
    }

    /** Error codes, each game's JSON and notation, and the public members of {@code dev.turnpost.rules}. */
    static Set<String> ofCode() {
        var contract = new Contract(Release.JSON.createObjectNode());
        Codec.of(ErrorCode.class).names().forEach(code -> contract.lines.add("code " + code));
        Catalogue.installed().all().stream().filter(Suite::isInTheJar).forEach(contract::game);
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("dev.turnpost.rules")
                .forEach(type -> contract.type(type.reflect()));
        return contract.lines;
    }

    /** The lines of the release that are gone, and the new duties. */
    static List<String> breaches(Set<String> released, Set<String> today) {
        var gone = released.stream()
                .filter(line -> !line.contains(DEMANDS) && !today.contains(line))
                .map("gone: "::concat);
        var demanded = today.stream()
                .filter(line -> line.contains(DEMANDS)
                        && !released.contains(line)
                        && released.contains(line.substring(0, line.indexOf(DEMANDS))))
                .map("new: "::concat);
        return Stream.concat(gone, demanded).toList();
    }

    /** What every case of a union promises. */
    private Set<String> common(String place, JsonNode schema) {
        if (schema.has("$ref")) {
            return common(place, document.at(schema.get("$ref").asText().substring(1)));
        }
        var own = new Contract(document);
        own.schema(place, schema, false);
        return Stream.of("allOf", "anyOf", "oneOf")
                .flatMap(key -> schema.path(key).valueStream())
                .map(choice -> common(place, choice))
                .reduce((some, others) -> some.stream().filter(others::contains).collect(Collectors.toSet()))
                .orElse(own.lines);
    }

    private static void references(JsonNode document, JsonNode from, Set<String> found) {
        for (var reference : from.findValuesAsText("$ref")) {
            if (found.add(reference)) {
                references(document, document.at(reference.substring(1)), found);
            }
        }
    }

    private void operation(String route, JsonNode operation) {
        lines.add(route);
        lines.add(route + " is named " + operation.get("operationId").asText());
        for (var parameter : operation.path("parameters")) {
            var name =
                    parameter.get("in").asText() + " " + parameter.get("name").asText();
            schema(route + " takes " + name, parameter.get("schema"), true);
            if (parameter.path("required").asBoolean()) {
                lines.add(route + DEMANDS + name);
            }
        }
        if (operation.get("security").valueStream().noneMatch(JsonNode::isEmpty)) {
            lines.add(route + DEMANDS + "a token");
        }
        operation
                .at("/requestBody/content")
                .properties()
                .forEach(body -> schema(
                        route + " reads " + body.getKey(), body.getValue().path("schema"), true));
        operation.get("responses").properties().forEach(response -> {
            lines.add(route + " answers " + response.getKey());
            response.getValue()
                    .path("content")
                    .properties()
                    .forEach(body -> schema(
                            route + " answers " + response.getKey() + " " + body.getKey(),
                            body.getValue().path("schema"),
                            false));
        });
    }

    /** A required field is a duty in what callers send, and a promise in what they are sent. */
    private void schema(String place, JsonNode schema, boolean sent) {
        lines.add(place);
        var types = schema.path("type");
        (types.isTextual() ? Stream.of(types) : types.valueStream())
                .forEach(type -> lines.add(place + " is " + type.asText()));
        Stream.of("$ref", "default")
                .filter(schema::has)
                .forEach(key -> lines.add(place + " " + key + " " + schema.get(key)));
        schema.path("enum").forEach(value -> lines.add(place + " may be " + value.asText()));
        schema.path("required").forEach(name -> lines.add(place + (sent ? DEMANDS : " always has ") + name.asText()));
        schema.path("properties")
                .properties()
                .forEach(field -> schema(place + "." + field.getKey(), field.getValue(), sent));
        if (schema.has("items")) {
            schema(place + "[]", schema.get("items"), sent);
        }
        Stream.of("anyOf", "oneOf")
                .flatMap(key -> schema.path(key).valueStream())
                .forEach(choice -> schema(
                        choice.has("title") ? place + " " + choice.get("title").asText() : place, choice, sent));
    }

    private void game(Game<?, ?, ?> game) {
        var id = game.about().id();
        BiConsumer<String, Class<?>> part = (name, type) -> schema(
                id + " " + name, Release.JSON.valueToTree(Codec.of(type).schema()), name.matches("options|command"));
        part.accept("options", game.setup().optionsType());
        part.accept("command", game.commandType());
        part.accept("event", game.eventType());
        part.accept("view", game.presentation().viewType());
        for (var usage : Notation.of(game.commandType()).usage()) {
            var words = usage.split(" ", -1);
            IntStream.range(1, words.length)
                    .forEach(i -> lines.add(
                            id + " notation " + words[0] + " " + i + " " + words[i].replaceAll("[\\[\\]]", "")));
        }
    }

    private void type(Class<?> type) {
        if (!Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
                .allMatch(each -> Modifier.isPublic(each.getModifiers()))) {
            return;
        }
        var name = type.getName().substring("dev.turnpost.".length());
        lines.add(name);
        Stream.of(type.getDeclaredFields())
                .filter(field -> Modifier.isPublic(field.getModifiers()))
                .forEach(field -> lines.add(name + " " + field.getType().getSimpleName() + " " + field.getName()));
        Stream.of(type.getConstructors()).forEach(constructor -> lines.add(name + " new" + parameters(constructor)));
        for (var method : type.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) {
                var signature = method.getReturnType().getSimpleName() + " " + method.getName() + parameters(method);
                lines.add(name + (Modifier.isStatic(method.getModifiers()) ? " static " : " ") + signature);
                if (Modifier.isAbstract(method.getModifiers()) && method.getDefaultValue() == null) {
                    lines.add(name + DEMANDS + signature);
                }
            }
        }
    }

    private static String parameters(Executable member) {
        return Stream.of(member.getParameterTypes()).map(Class::getSimpleName).collect(joining(", ", "(", ")"));
    }
}
