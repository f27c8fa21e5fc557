package dev.turnpost.api.notices;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.EventStreams;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.rules.codec.Malformed;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/me/updates")
@Tag(name = "Notices")
@SecurityRequirement(name = Caller.TOKEN)
public class UpdateRoutes {
    private static final Pattern ID = Pattern.compile("([0-9]{1,18})-([0-9]{1,18})");

    private final Caller caller;
    private final EventStreams streams;
    private final MatchStream matches;
    private final NoticeStream notices;

    /** How far a reader has come in each of the two sources. It is an event's id. */
    private record Place(long matches, long notices) {
        static Optional<Place> read(String field, @Nullable String id) {
            return Optional.ofNullable(id)
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .map(text -> {
                        Matcher parts = ID.matcher(text);
                        if (!parts.matches()) {
                            throw new Malformed(field, "Expected the id of one of this stream's events, such as 12-3.");
                        }
                        return new Place(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2)));
                    });
        }

        String id() {
            return matches + "-" + notices;
        }
    }

    UpdateRoutes(Caller caller, EventStreams streams, MatchStream matches, NoticeStream notices) {
        this.caller = caller;
        this.streams = streams;
        this.matches = matches;
        this.notices = notices;
    }

    @GET
    @Path("stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamUpdates",
            summary = "Follow all your matches and notices",
            description =
                    "Server-sent events, each an `Update`. It opens with `hello`, and then with every match that waits for you and its `your-turn`.")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many streams open.")
    public Multi<OutboundSseEvent> stream(
            @RestHeader(Parameters.LAST_EVENT_ID) @Nullable String lastId,
            @RestQuery @Parameter(description = "As `Last-Event-ID`, which wins.") @Nullable String resume,
            @RestQuery List<String> include,
            @BeanParam PictureParameters framing,
            @Context Sse sse) {
        Inclusion wanted = Inclusion.of(include, framing);
        Optional<Place> from = Place.read(Parameters.LAST_EVENT_ID, lastId).or(() -> Place.read("resume", resume));
        EventStreams.Source<Long> ofMatches = matches.source(caller.player(), from.map(Place::matches), wanted);
        EventStreams.Source<Long> ofNotices = notices.source(caller.player(), from.map(Place::notices));
        Place start =
                new Place(ofMatches.opening().position(), ofNotices.opening().position());
        // Without it, a client that is cut off before its first event would have no id to resume from.
        EventStreams.Item hello = new EventStreams.Item(start.id(), new Hello(Hello.TYPE));
        return streams.open(
                sse,
                caller.bearerIfAny(),
                new EventStreams.Source<>(
                        joined(List.of(hello), start, ofMatches.opening(), ofNotices.opening()),
                        place -> Uni.combine()
                                .any()
                                .of(
                                        ofMatches.beyond().apply(place.matches),
                                        ofNotices.beyond().apply(place.notices)),
                        place -> {
                            // Notices first: if reading them fails, no match has been counted as sent.
                            EventStreams.Chunk<Long> told = ofNotices.after().apply(place.notices);
                            return joined(List.of(), place, ofMatches.after().apply(place.matches), told);
                        }));
    }

    private static EventStreams.Chunk<Place> joined(
            List<EventStreams.Item> first,
            Place from,
            EventStreams.Chunk<Long> changes,
            EventStreams.Chunk<Long> told) {
        List<EventStreams.Item> items = new ArrayList<>(first);
        changes.items()
                .forEach(item ->
                        items.add(new EventStreams.Item(new Place((Long) item.id(), from.notices).id(), item.data())));
        told.items()
                .forEach(item -> items.add(new EventStreams.Item(
                        new Place(changes.position(), (Long) item.id()).id(),
                        new NoticeUpdate(NoticeUpdate.TYPE, item.data()))));
        return new EventStreams.Chunk<>(items, new Place(changes.position(), told.position()), false);
    }
}
