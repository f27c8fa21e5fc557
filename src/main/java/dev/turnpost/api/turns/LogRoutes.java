package dev.turnpost.api.turns;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.EventStreams;
import dev.turnpost.api.http.LongPoll;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.parts.LogEntry;
import dev.turnpost.api.parts.LogPage;
import dev.turnpost.lobby.LogWatcher;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.MatchReader;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/matches")
@Tag(name = "Watch")
public class LogRoutes {
    private static final int AT_ONCE = 100;

    private final Caller caller;
    private final MatchReader matchReader;
    private final LogWatcher watcher;
    private final EventStreams streams;

    LogRoutes(Caller caller, MatchReader matchReader, LogWatcher watcher, EventStreams streams) {
        this.caller = caller;
        this.matchReader = matchReader;
        this.watcher = watcher;
        this.streams = streams;
    }

    @GET
    @Path("{id}/log")
    @Blocking
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "listLog",
            summary = "Read the log",
            description = "Oldest first, as the caller may see it.")
    @APIResponse(responseCode = "200", description = "A page of entries.")
    public Uni<LogPage> log(
            @RestPath String id,
            @RestQuery("after") @Nullable Integer after,
            @RestQuery("wait") @Nullable Integer wait,
            @RestQuery("as") @Nullable Integer as,
            @BeanParam Paging paging) {
        MatchId match = new MatchId(id);
        Optional<PlayerId> reader = caller.viewer();
        int from = Math.max(requireNonNullElse(after, 0), paging.number().orElse(0));
        return LongPoll.upTo(wait, () -> {
            Paging.Page<SeenEntry> page = paging.byNumber(
                    matchReader.log(
                            match,
                            reader,
                            from,
                            paging.rowsToFetch(),
                            Optional.ofNullable(as).map(Seat::new)),
                    SeenEntry::version);
            return new LongPoll.Look<>(
                    new LogPage(Lists.map(page.items(), LogEntry::of), page.next()),
                    page.items().isEmpty() ? Optional.of(watcher.beyond(match, from)) : Optional.empty());
        });
    }

    @GET
    @Path("{id}/stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamLog",
            summary = "Follow the log",
            description = "Server-sent events, one for each entry, whose `id` is its version. It ends with the match.")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(
            responseCode = "204",
            description = "The match is over and there is no later entry, so do not connect again.")
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many streams open.")
    public Multi<OutboundSseEvent> stream(
            @RestPath String id,
            @RestHeader(Parameters.LAST_EVENT_ID) @Nullable Integer lastId,
            @RestQuery("after") @Nullable Integer after,
            @Context Sse sse) {
        EventStreams.Source<Integer> source = source(
                new MatchId(id),
                caller.viewer(),
                Parameters.resumption(lastId, after).orElse(0));
        if (source.opening().last() && source.opening().items().isEmpty()) {
            throw new NothingMore();
        }
        return streams.open(sse, caller.bearerIfAny(), source);
    }

    /** If the entry that the client has seen last is no longer in the log, the database has gone back, and the stream begins again. */
    private EventStreams.Source<Integer> source(MatchId id, Optional<PlayerId> reader, int after) {
        AtomicReference<Instant> lastSentAt = new AtomicReference<>();
        Function<Integer, EventStreams.Chunk<Integer>> read = position -> {
            List<SeenEntry> entries = matchReader.log(id, reader, Math.max(0, position - 1), AT_ONCE);
            boolean holds = position == 0
                    || (!entries.isEmpty()
                            && (lastSentAt.get() == null || entries.get(0).at().equals(lastSentAt.get())));
            // Read second, or a match that ends between the two would leave its stream open.
            SeenMatch match = matchReader.match(id, reader, Optional.empty());
            if (!holds && lastSentAt.get() == null && match.isOver()) {
                return new EventStreams.Chunk<>(List.of(), position, true);
            }
            List<SeenEntry> page = holds ? entries : matchReader.log(id, reader, 0, AT_ONCE);
            SeenEntry last = page.get(page.size() - 1);
            lastSentAt.set(last.at());
            return new EventStreams.Chunk<>(
                    Lists.map(
                            Lists.filter(page, entry -> !holds || entry.version() > position),
                            entry -> new EventStreams.Item(entry.version(), LogEntry.of(entry))),
                    last.version(),
                    match.isOver() && last.version() >= match.version());
        };
        return new EventStreams.Source<>(read.apply(after), position -> watcher.beyond(id, position), read);
    }

    /** A stream's own status is always 200. */
    static final class NothingMore extends RuntimeException {
        private NothingMore() {
            super(null, null, false, false);
        }
    }

    @ServerExceptionMapper
    Response nothingMore(NothingMore signal) {
        return Response.noContent().build();
    }
}
