package dev.turnpost.api.document;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.http.Problem;
import dev.turnpost.api.http.Problems;
import dev.turnpost.api.http.QueryValues;
import dev.turnpost.api.http.RouteScope;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Range;
import dev.turnpost.rules.codec.Spelling;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.ws.rs.core.MediaType;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jspecify.annotations.Nullable;

/** Adds to the OpenAPI document what holds for every route and record, so that none has to repeat it. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class OpenApiDefaults implements OASFilter {
    private static final Map<String, String> PARAMETERS = Map.ofEntries(
            Map.entry("id", "The match's id."),
            Map.entry("at", "A version, to see the match as it stood then."),
            Map.entry(
                    "as",
                    "A seat, to see the match as it did. Until the match is over the answer is `match-not-finished`."),
            Map.entry("step", "With `at`: the match after only so many of that entry's events."),
            Map.entry("theme", "The picture's colours. They are `light` by default."),
            Map.entry("layout", "`narrow` is for a phone, and `wide` the default."),
            Map.entry("n", "The proposal's number."),
            Map.entry("tournament", "The tournament's id."),
            Map.entry("name", "A player's name, in any letter case."),
            Map.entry("code", "The code that the program shows, in any letter case."),
            Map.entry("include", "Parts to add, with commas between them. All are of one version."),
            Map.entry("after", "Only the entries after this version."),
            Map.entry(
                    "seen",
                    "The version that the caller decided on. If their turn began after it, or they have moved since, the answer is `stale`."),
            Map.entry("wait", "While there is nothing to show, holds the request for up to this many seconds."),
            Map.entry("Last-Event-ID", "The `id` of the last event that was received. The stream goes on after it."),
            Map.entry(
                    "Idempotency-Key",
                    "Up to 255 ASCII characters. The same key and body get the first successful answer again, with no second effect."));
    /** The packages that hold the records of bodies. */
    private static final List<String> SUBJECTS = List.of(
            "http",
            "players",
            "games",
            "matches",
            "turns",
            "chat",
            "notices",
            "mail",
            "nuisance",
            "operator",
            "tournaments",
            "replays",
            "parts",
            "tokens");

    @Override
    public Parameter filterParameter(Parameter parameter) {
        if (parameter.getDescription() == null) {
            parameter.setDescription(PARAMETERS.get(parameter.getName()));
        }
        QueryValues.Bounds bounds = QueryValues.BOUNDS.get(parameter.getName());
        if (parameter.getIn() == Parameter.In.HEADER) {
            // Even an event's id, which a client only sends back.
            parameter.setSchema(OASFactory.createSchema().addType(Schema.SchemaType.STRING));
        } else if (parameter.getName().equals("include")) {
            parameter
                    .style(Parameter.Style.FORM)
                    .explode(false)
                    .setSchema(OASFactory.createSchema()
                            .addType(Schema.SchemaType.ARRAY)
                            .items(OASFactory.createSchema()
                                    .addType(Schema.SchemaType.STRING)
                                    .enumeration(List.copyOf(
                                            Codec.of(Parts.Part.class).names()))));
        } else if (bounds != null) {
            parameter.setSchema(OASFactory.createSchema()
                    .addType(Schema.SchemaType.INTEGER)
                    .minimum(BigDecimal.valueOf(bounds.least()))
                    .maximum(bounds.most() == Integer.MAX_VALUE ? null : BigDecimal.valueOf(bounds.most()))
                    .defaultValue(parameter.getSchema().getDefaultValue()));
        }
        return parameter;
    }

    @Override
    public Operation filterOperation(Operation operation) {
        if (operation.getSecurity() == null) {
            operation
                    .addSecurityRequirement(OASFactory.createSecurityRequirement())
                    .addSecurityRequirement(
                            OASFactory.createSecurityRequirement().addScheme(Caller.TOKEN));
        }
        Map<String, APIResponse> responses =
                new TreeMap<>(operation.getResponses().getAPIResponses());
        BiConsumer<String, String> add = (status, description) ->
                responses.putIfAbsent(status, OASFactory.createAPIResponse().description(description));
        add.accept("400", "`malformed`: the detail names the field, parameter or line.");
        add.accept("401", "`unauthenticated`: the token is wrong, or is needed and missing.");
        add.accept("429", "`rate-limited`: see `Retry-After`.");
        add.accept("503", "`unavailable`: the database is away, or the server is overloaded. See `Retry-After`.");
        add.accept("default", "`not-acceptable`, `too-slow`, `game-unavailable`, `game-failed` or `internal-error`.");
        describeScope(operation, responses);
        if (operation.getParameters() != null
                && operation.getParameters().stream()
                        .anyMatch(parameter -> parameter.getName().equals("id"))) {
            add.accept("404", "`not-found`: there is no such match or version, or the match is private.");
            add.accept(
                    "409", "`match-damaged`, `game-unavailable` or `game-failed`; or with `as`, `match-not-finished`.");
        }
        if (operation.getParameters() != null
                && operation.getParameters().stream()
                        .anyMatch(parameter -> parameter.getName().equals("tournament"))) {
            add.accept("404", "`not-found`: there is no such tournament or version, or the tournament is private.");
        }
        if (operation.getRequestBody() != null) {
            if (String.valueOf(operation.getRequestBody().getRef()).endsWith(TurnpostApi.TURN)) {
                add.accept("422", "`illegal-command`, with the broken rule and the command's `index`");
            }
            add.accept("413", "`too-large`: the body is over 64 KiB, or a batch over 100 commands.");
            Content content = operation.getRequestBody().getContent();
            // Any content type is read, but clients should send the true one.
            Optional.ofNullable(content)
                    .map(types -> types.getMediaType(MediaType.WILDCARD))
                    .ifPresent(any -> content.setMediaTypes(Map.of(MediaType.APPLICATION_JSON, any)));
        }
        APIResponses sorted = OASFactory.createAPIResponses();
        responses.forEach((status, response) ->
                sorted.addAPIResponse(status, status.compareTo("400") < 0 ? response : withProblem(response)));
        return operation.responses(sorted);
    }

    private static void describeScope(Operation operation, Map<String, APIResponse> responses) {
        RouteScope scope = RouteScope.of(operation.getOperationId());
        String name = Spelling.of(scope);
        operation.addExtension("x-scope", name);
        if (scope == RouteScope.NONE) {
            return;
        }
        operation.getSecurity().stream()
                .filter(requirement -> requirement.getSchemes() != null && requirement.hasScheme(Caller.TOKEN))
                .forEach(requirement -> requirement.addScheme(Caller.TOKEN, name));
        String cause =
                scope == RouteScope.ACCOUNT ? "the token is a narrow one." : "the token lacks the scope " + name + ".";
        String others = Optional.ofNullable(responses.get("403"))
                .map(own -> own.getDescription().replaceFirst("\\.$", "") + "; or ")
                .orElse("");
        responses.put("403", OASFactory.createAPIResponse().description(others + "`insufficient-scope`: " + cause));
    }

    /** A route that has another form of error can still fail as all do. */
    private static APIResponse withProblem(APIResponse response) {
        Content content = problem(response.getDescription());
        Optional.ofNullable(response.getContent())
                .map(own -> own.getMediaType(MediaType.APPLICATION_JSON))
                .filter(own -> own.getSchema() != null
                        && String.valueOf(own.getSchema().getRef()).endsWith("/OAuthError"))
                .ifPresent(own -> content.addMediaType(MediaType.APPLICATION_JSON, own));
        return response.content(content);
    }

    @Override
    public PathItem filterPathItem(PathItem item) {
        Optional.ofNullable(item.getGET())
                .ifPresent(read -> read.addSecurityRequirement(
                        OASFactory.createSecurityRequirement().addScheme(TurnpostApi.TICKET)));
        return item;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.getPaths().getPathItems().forEach((path, item) -> {
            Operation read = item.getGET();
            if (path.startsWith(TurnpostApi.ROOT + "/matches/")
                    && read != null
                    && read.getSecurity().get(0).getSchemes() == null) {
                read.addParameter(OASFactory.createParameter()
                        .name(Parameters.WATCH)
                        .in(Parameter.In.QUERY)
                        .description("A private match's `watchCode`, which shows it as to a spectator.")
                        .schema(OASFactory.createSchema().addType(Schema.SchemaType.STRING)));
            }
        });
        document.getComponents().getSchemas().forEach((name, schema) -> {
            if (schema.getEnumeration() != null) {
                schema.setEnumeration(schema.getEnumeration().stream()
                        .<Object>map(value -> Spelling.plain(value.toString()))
                        .toList());
            } else if (schema.getProperties() != null) {
                Arrays.stream(record(name).getRecordComponents()).forEach(field -> describe(schema, field));
            }
        });
    }

    /** The example is of the first code that the description names. */
    private static Content problem(String description) {
        ToIntFunction<ErrorCode> place = code -> description.indexOf("`" + Spelling.of(code) + "`");
        ErrorCode first = Arrays.stream(ErrorCode.values())
                .filter(code -> place.applyAsInt(code) >= 0)
                .min(Comparator.comparingInt(place))
                .orElseThrow();
        Map<String, Object> example = new LinkedHashMap<>();
        example.put("type", "about:blank");
        example.put("title", HttpResponseStatus.valueOf(Problems.status(first)).reasonPhrase());
        example.put("status", Problems.status(first));
        example.put("code", Spelling.of(first));
        example.put("detail", "What is wrong, in a sentence that a player can act on.");
        return OASFactory.createContent()
                .addMediaType(
                        Problems.MEDIA_TYPE,
                        OASFactory.createMediaType()
                                .schema(OASFactory.createSchema().ref("Problem"))
                                .example(example));
    }

    /** SmallRye knows neither JSpecify's nullness nor the codec's bounds. */
    private static void describe(Schema owner, RecordComponent field) {
        if (field.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
            Arrays.stream(field.getType().getRecordComponents()).forEach(part -> describe(owner, part));
            return;
        }
        Schema property = requireNonNull(owner.getProperties().get(field.getName()));
        if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            owner.addRequired(field.getName());
        } else if (property.getRef() == null) {
            property.addType(Schema.SchemaType.NULL);
        } else {
            Schema nothing = OASFactory.createSchema().addType(Schema.SchemaType.NULL);
            owner.addProperty(
                    field.getName(),
                    OASFactory.createSchema()
                            .description(property.getDescription())
                            .addAnyOf(OASFactory.createSchema().ref(property.getRef()))
                            .addAnyOf(nothing));
        }
        if (field.getType() == Object.class) {
            // Or generators take it for an object that is always empty.
            property.additionalPropertiesSchema(OASFactory.createSchema().booleanSchema(true));
        }

        Range range = field.getAnnotation(Range.class);
        if (range != null && field.getType() == String.class) {
            property.minLength(range.min()).maxLength(range.max());
        } else if (range != null && field.getType() == List.class) {
            property.minItems(range.min()).maxItems(range.max());
        }
    }

    private static Class<?> record(String name) {
        for (String subject : SUBJECTS) {
            Class<?> type = Class.forName(Problem.class.getModule(), "dev.turnpost.api." + subject + "." + name);
            if (type != null) {
                return type;
            }
        }
        throw new IllegalStateException("The schema " + name + " is no record of the API");
    }
}
