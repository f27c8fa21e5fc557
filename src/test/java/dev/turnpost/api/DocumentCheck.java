package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.AbstractJsonValidator;
import com.networknt.schema.AbstractKeyword;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.JsonMetaSchema;
import com.networknt.schema.JsonNodePath;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.JsonValidator;
import com.networknt.schema.NonValidationKeyword;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationContext;
import com.networknt.schema.ValidationMessage;
import io.restassured.RestAssured;
import io.restassured.filter.Filter;
import io.restassured.response.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds what the tests' server sends to the document that it serves. It is stricter than a client should be: a status, a field, a type
 * or a code that the document lacks is a fault.
 */
public final class DocumentCheck {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static DocumentCheck ofTheServer;

    static final Filter FILTER = (request, expectation, next) -> {
        var response = next.next(request, expectation);
        served().answer(request.getMethod(), request.getURI().replaceFirst("^http://[^/]*", ""), response);
        return response;
    };

    final JsonNode document;
    private final Map<Pattern, JsonNode> paths = new LinkedHashMap<>();
    private final Map<JsonNode, JsonSchema> compiled = new ConcurrentHashMap<>();
    private final JsonSchemaFactory factory = JsonSchemaFactory.getInstance(
            SpecVersion.VersionFlag.V202012,
            builder -> builder.metaSchema(JsonMetaSchema.builder(JsonMetaSchema.getV202012())
                    .keyword(new Link())
                    .unknownKeywordFactory((name, context) -> new NonValidationKeyword(name))
                    .build()));

    private DocumentCheck(JsonNode document) {
        this.document = document;
        document.get("paths")
                .properties()
                .forEach(path -> paths.put(
                        Pattern.compile(path.getKey().replaceAll("\\{\\w+}", "[^/]+") + "/?(\\?.*)?"),
                        path.getValue()));
        var partial = Stream.of("KnownMatchState", "KnownProblem")
                .flatMap(union -> schema(union).findValuesAsText("$ref").stream())
                .map(link -> document.at(link.substring(1)))
                .toList();
        for (var schema : document.at("/components/schemas")) {
            if (schema.has("properties") && !partial.contains(schema)) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        }
        relink(document);
    }

    public static synchronized DocumentCheck served() {
        if (ofTheServer == null) {
            ofTheServer = new DocumentCheck(fetch());
        }
        return ofTheServer;
    }

    static JsonNode fetch() {
        try {
            return JSON.readTree(URI.create("http://localhost:" + RestAssured.port + "/q/openapi.json")
                    .toURL());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The servers that run from the jar are killed and held up by their tests, and are not asked for a document. */
    static boolean covers(int port) {
        return port == RestAssured.port;
    }

    private static void relink(JsonNode node) {
        if (node instanceof ObjectNode object && object.has("$ref")) {
            object.set("link", object.remove("$ref"));
        }
        node.forEach(DocumentCheck::relink);
    }

    JsonNode schema(String name) {
        return document.at("/components/schemas/" + name);
    }

    void answer(String method, String address, Response response) {
        route(method, address).ifPresent(operation -> {
            var what = method + " " + address + " answers " + response.statusCode();
            var described = operation.at("/responses/"
                    + (Set.of(406, 408).contains(response.statusCode()) ? "default" : response.statusCode()));
            assertThat(described.isMissingNode())
                    .as("%s, which the document lacks: %s", what, described.isMissingNode() ? response.asString() : "")
                    .isFalse();
            var type =
                    response.statusCode() == 304 ? "" : response.contentType().replaceFirst(";.*", "");
            if (!type.isEmpty()) {
                assertThat(described.path("content").properties())
                        .as("%s with %s", what, type)
                        .anyMatch(form -> form.getKey().startsWith(type));
            }
            if (type.endsWith("json")) {
                fits(what, described.get("content").get(type).get("schema"), response.asString());
            }
        });
    }

    void streamed(String address, String data) {
        fits(
                address,
                route("GET", address)
                        .orElseThrow()
                        .at("/responses/200/content/text~1event-stream/schema/contentSchema"),
                data);
    }

    public void called(String format, String body) {
        fits(
                "a webhook's call",
                document.at("/webhooks/" + format + "/post/requestBody/content/application~1json/schema"),
                body);
    }

    private Optional<JsonNode> route(String method, String address) {
        return paths.entrySet().stream()
                .filter(path -> path.getKey().matcher(address).matches())
                .flatMap(path -> Stream.ofNullable(path.getValue().get(method.toLowerCase(Locale.ROOT))))
                .findFirst();
    }

    void fits(String what, JsonNode schema, String json) {
        assertThat(schema.isObject()).as("%s has a schema", what).isTrue();
        try {
            assertThat(faults(schema, JSON.readTree(json)))
                    .as("%s fits the document: %s", what, json)
                    .isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Set<ValidationMessage> faults(JsonNode schema, JsonNode value) {
        return compiled.computeIfAbsent(schema, factory::getSchema).validate(value);
    }

    /** Stands for {@code $ref}. It goes straight to a union's case, where a validator would try hundreds, and takes no newer one. */
    private final class Link extends AbstractKeyword {
        Link() {
            super("link");
        }

        @Override
        public JsonValidator newValidator(
                SchemaLocation location,
                JsonNodePath path,
                JsonNode link,
                JsonSchema parent,
                ValidationContext context) {
            var target = document.at(link.asText().substring(1));
            return new AbstractJsonValidator(location, path, this, link) {
                @Override
                public Set<ValidationMessage> validate(
                        ExecutionContext execution, JsonNode value, JsonNode root, JsonNodePath at) {
                    if (!target.has("discriminator")) {
                        return faults(target, value);
                    }
                    var name = value.path(
                                    target.at("/discriminator/propertyName").asText())
                            .asText();
                    var chosen = target.at("/discriminator/mapping").path(name);
                    return chosen.isTextual()
                            ? faults(document.at(chosen.asText().substring(1)), value)
                            : Set.of(ValidationMessage.builder()
                                    .message(link.asText() + " lacks " + name)
                                    .build());
                }
            };
        }
    }
}
