package dev.turnpost.api.document;

import static dev.turnpost.api.document.Components.anyOf;
import static dev.turnpost.api.document.Components.listOf;
import static dev.turnpost.api.document.Components.ofType;
import static dev.turnpost.api.document.Components.pascal;
import static dev.turnpost.api.document.Components.ref;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.log.MatchEvent;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Secrets;
import dev.turnpost.tournaments.state.TournamentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Adds the commands and events of matches, games and tournaments, and each game's view and options. */
final class LogTypes {
    private final Components components;
    private final Unions unions;
    private final Examples examples;

    /** The schemas that have each type. Two games may give one name to different things. */
    private final Map<String, List<String>> commands = new TreeMap<>();

    private final Map<String, List<String>> events = new TreeMap<>();
    private final Map<String, String> matches = new TreeMap<>();
    private final List<JsonNode> views = new ArrayList<>();

    LogTypes(Components components) {
        this.components = components;
        this.unions = new Unions(components);
        this.examples = new Examples(components);
    }

    void add(Catalogue catalogue) {
        addLog("Match", "every match", MatchCommand.class, MatchEvent.class);
        commands.put(
                "secret",
                List.of(components.add(
                        "SecretCommand", examples.added(components.record("", Secrets.Hidden.class, field -> true)))));
        catalogue.all().forEach(this::addGame);
        unions.define(
                "Command",
                "A command of any game, or one that every match has.",
                "type",
                List.of(),
                merged(commands, "Command"));
        unions.define(
                "Event", "A fact, with its sentence as `text`.", "type", List.of("text"), merged(events, "Event"));
        unions.refine("MatchState", "game", matches);
        Map<String, String> ofTournaments = new TreeMap<>();
        Components.cases(TournamentEvent.class)
                .forEach((type, record) -> ofTournaments.put(
                        type,
                        components.add(
                                "Tournament" + pascal(type).replace("Tournament", "") + "Event",
                                withSentence(
                                        components.record(
                                                "TournamentLog", record, TournamentEvent.SHOWN_FIELDS::contains),
                                        Optional.empty()))));
        unions.define(
                "TournamentEvent",
                "A fact of a tournament, with its sentence as `text`. Numbers are entrants'.",
                "type",
                List.of("text"),
                ofTournaments);

        for (String owner : List.of("LogEntry", "LegalCommand")) {
            ObjectNode command = components.properties(owner).withObjectProperty("command");
            command.remove("additionalProperties");
            command.setAll(ref("Command"));
        }
        for (String owner : List.of("LogEntry", "Forecast")) {
            components.properties(owner).withObjectProperty("events").set("items", ref("Event"));
        }
        components.properties("TournamentEntry").set("events", listOf(ref("TournamentEvent")));
        components
                .properties("Forecast")
                .withObjectProperty("view")
                .setAll(anyOf(Lists.plus(views, ofType("object").put("additionalProperties", true))));
    }

    private void addGame(Game<?, ?, ?> game) {
        String prefix = pascal(game.about().id());
        addLog(prefix, game.about().title(), game.commandType(), game.eventType());
        JsonNode view = whole(prefix, "View", game.presentation().viewType());
        views.add(view);
        ObjectNode match = Unions.withTexts(List.of("game"))
                .put("description", "What a match of " + game.about().title() + " has.");
        match.withArrayProperty("required").add("options");
        ObjectNode fields = match.withObjectProperty("properties");
        fields.set("game", Components.constant(game.about().id()));
        fields.set("options", whole(prefix, "Options", game.setup().optionsType()));
        fields.set("view", anyOf(List.of(view, ofType("null"))));
        matches.put(game.about().id(), components.add(prefix + "Match", match));
    }

    private JsonNode whole(String prefix, String kind, Class<?> record) {
        return ref(components.add(prefix + kind, examples.added(components.record(prefix, record, field -> true))));
    }

    private void addLog(String prefix, String owner, Class<?> commandType, Class<? extends Event> eventType) {
        String within = commandType == MatchCommand.class ? "MatchLog" : prefix;
        addUnion(
                prefix,
                "Command",
                owner,
                commandType,
                commands,
                record -> examples.added(components.record(within, record, field -> true)));
        addUnion(prefix, "Event", owner, eventType, events, record -> event(within, record.asSubclass(Event.class)));
    }

    private void addUnion(
            String prefix,
            String kind,
            String owner,
            Class<?> union,
            Map<String, List<String>> all,
            Function<Class<?>, ObjectNode> schema) {
        Map<String, String> cases = new TreeMap<>();
        Components.cases(union).forEach((type, record) -> {
            String name =
                    components.add(prefix + pascal(type).replaceFirst("^" + prefix, "") + kind, schema.apply(record));
            cases.put(type, name);
            all.merge(type, List.of(name), Lists::concat);
        });
        components.add(
                prefix + kind,
                Unions.closed("type", cases)
                        .put("description", "The " + kind.toLowerCase(Locale.ROOT) + "s of " + owner + "."));
    }

    private ObjectNode event(String prefix, Class<? extends Event> record) {
        Optional<? extends Event> example = Examples.instance(record);
        Predicate<String> shown = MatchEvent.class.isAssignableFrom(record)
                ? ((MatchEvent) example.orElseThrow()).shownFields()::contains
                : field -> true;
        return withSentence(
                components.record(prefix, record, shown), example.flatMap(event -> Examples.ifPossible(event::text)));
    }

    private ObjectNode withSentence(ObjectNode event, Optional<String> sentence) {
        event.withObjectProperty("properties").set("text", ofType("string"));
        event.withArrayProperty("required").add("text");
        examples.added(event)
                .path("examples")
                .forEach(example -> ((ObjectNode) example).put("text", sentence.orElse("A sentence for players.")));
        return event;
    }

    private Map<String, String> merged(Map<String, List<String>> all, String kind) {
        Map<String, String> cases = new TreeMap<>();
        all.forEach((type, names) -> cases.put(type, names.size() == 1 ? names.get(0) : shared(type, kind, names)));
        return cases;
    }

    private String shared(String type, String kind, List<String> names) {
        ObjectNode schema = ofType("object")
                .put("description", "Several games have this type. The match's `game` says which it is.");
        schema.putArray("allOf").add(anyOf(Lists.map(names, Components::ref)));
        return components.add("Any" + pascal(type) + kind, schema);
    }
}
