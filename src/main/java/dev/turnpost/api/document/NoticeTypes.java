package dev.turnpost.api.document;

import static dev.turnpost.api.document.Components.constant;
import static dev.turnpost.api.document.Components.pascal;
import static dev.turnpost.api.document.Components.ref;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.api.notices.Hello;
import dev.turnpost.api.notices.MatchUpdate;
import dev.turnpost.api.notices.NoticeUpdate;
import dev.turnpost.notices.Notice;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.webhooks.WebhookFormat;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds what the server sends unasked: notices, the streams' data and the webhooks' calls. */
final class NoticeTypes {
    private static final Map<String, String> DATA_OF_STREAMS = Map.of(
            "streamLog",
            "LogEntry",
            "streamNotices",
            "Notice",
            "streamUpdates",
            "Update",
            "streamRooms",
            "RoomsChanged");
    private static final Map<String, String> HEADERS_OF_CALLS = new TreeMap<>(Map.of(
            "webhook-id", "The notice's id.",
            "webhook-timestamp", "In seconds since 1970.",
            "webhook-signature", "As Standard Webhooks describes it."));

    private final ObjectNode document;
    private final Components components;
    private final Unions unions;
    private final Examples examples;

    NoticeTypes(ObjectNode document, Components components) {
        this.document = document;
        this.components = components;
        this.unions = new Unions(components);
        this.examples = new Examples(components);
    }

    void add() {
        addNotices();
        Map<String, String> updates = new TreeMap<>(
                Map.of(Hello.TYPE, "Hello", MatchUpdate.TYPE, "MatchUpdate", NoticeUpdate.TYPE, "NoticeUpdate"));
        updates.forEach((type, name) -> components.properties(name).set("type", constant(type)));
        components.properties("NoticeUpdate").set("notice", ref("Notice"));
        unions.define("Update", "The data of an event of `/me/updates/stream`.", "type", List.of(), updates);
        components.add(
                "RoomsChanged",
                Components.ofType("object").put("description", "It has no fields. Read the list of rooms."));
        document.findParents("operationId").forEach(NoticeTypes::typeStream);
        addCall(WebhookFormat.JSON, "Notice");
        addCall(WebhookFormat.SLACK, message(WebhookFormat.SlackMessage.class));
        addCall(WebhookFormat.DISCORD, message(WebhookFormat.DiscordMessage.class));
    }

    private void addNotices() {
        Map<String, String> cases = new TreeMap<>();
        for (NoticeType type : NoticeType.values()) {
            String subject = type.isOfAMatch() ? "match" : "tournament";
            ObjectNode notice = components.record(
                    "", Notice.Sent.class, field -> field.equals(subject) || !field.matches("type|match|tournament"));
            notice.withObjectProperty("properties").set("type", constant(Spelling.of(type)));
            notice.withArrayProperty("required").add("type").add(subject);
            cases.put(Spelling.of(type), components.add(pascal(Spelling.of(type)) + "Notice", examples.added(notice)));
        }
        unions.define("Notice", "Something that a player is told.", "type", List.of("id", "text", "url"), cases);
    }

    /** An event's data is a string that holds JSON. */
    private static void typeStream(JsonNode operation) {
        if (operation.at("/responses/200/content/text~1event-stream/schema") instanceof ObjectNode data) {
            data.put("contentMediaType", MediaType.APPLICATION_JSON)
                    .set(
                            "contentSchema",
                            ref(requireNonNull(DATA_OF_STREAMS.get(
                                    operation.get("operationId").asText()))));
        }
    }

    private String message(Class<?> record) {
        return components.add(
                record.getSimpleName(), examples.added(components.record("Webhook", record, field -> true)));
    }

    private void addCall(WebhookFormat format, String body) {
        String name = Spelling.of(format);
        ObjectNode call = document.withObject("/webhooks/" + name + "/post")
                .put("operationId", "call" + pascal(name) + "Webhook")
                .put("summary", "A call of a webhook in the format " + name);
        call.putArray("tags").add("Webhooks");
        HEADERS_OF_CALLS.forEach((header, description) -> call.withArrayProperty("parameters")
                .addObject()
                .put("name", header)
                .put("in", "header")
                .put("required", true)
                .put("description", description)
                .set("schema", Components.ofType("string")));
        call.putObject("requestBody")
                .put("required", true)
                .withObject("/content/application~1json")
                .set("schema", ref(body));
        call.putObject("responses")
                .putObject("2XX")
                .put("description", "It has arrived. After any other answer it is tried again.");
    }
}
