package dev.turnpost.api.matches;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.EventStreams;
import dev.turnpost.lobby.RoomWatcher;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(TurnpostApi.ROOT + "/rooms")
@Tag(name = "Lobby")
public class RoomStreamRoutes {
    private final Caller caller;
    private final RoomWatcher watcher;
    private final EventStreams streams;

    RoomStreamRoutes(Caller caller, RoomWatcher watcher, EventStreams streams) {
        this.caller = caller;
        this.watcher = watcher;
        this.streams = streams;
    }

    @GET
    @Path("stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamRooms",
            summary = "Follow the list of rooms",
            description =
                    "Server-sent events: an empty object at once, and whenever one of the newest 500 public rooms has opened, changed or gone. Read the list then.")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many streams open.")
    public Multi<OutboundSseEvent> stream(@Context Sse sse) {
        return streams.open(
                sse, caller.bearerIfAny(), new EventStreams.Source<>(change(), watcher::changeFrom, seen -> change()));
    }

    private EventStreams.Chunk<Long> change() {
        long fingerprint = watcher.fingerprint();
        return new EventStreams.Chunk<>(List.of(new EventStreams.Item(fingerprint, Map.of())), fingerprint, false);
    }
}
