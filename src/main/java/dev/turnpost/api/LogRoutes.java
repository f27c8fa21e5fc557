package dev.turnpost.api;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.json.LogEntry;
import dev.turnpost.api.json.LogPage;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.SeenEntry;
import dev.turnpost.notices.Lookout;
import dev.turnpost.play.Archive;
import dev.turnpost.rules.Lists;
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
import java.util.Optional;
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
    private final Caller caller;
    private final Archive archive;
    private final Lookout lookout;
    private final Sources sources;
    private final EventStreams streams;

    LogRoutes(Caller caller, Archive archive, Lookout lookout, Sources sources, EventStreams streams) {
        this.caller = caller;
        this.archive = archive;
        this.lookout = lookout;
        this.sources = sources;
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
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String wait,
            @RestQuery @Nullable String as,
            @BeanParam Paging paging) {
        MatchId match = new MatchId(id);
        Optional<PlayerId> reader = caller.playerIfAny();
        int from = Math.max(
                Parameters.version("after", after, 0).orElse(0), paging.number().orElse(0));
        return Waiting.upTo(wait, () -> {
            Paging.Page<SeenEntry> page = paging.byNumber(
                    archive.log(match, reader, from, paging.rowsToFetch(), Parameters.seat("as", as)),
                    SeenEntry::version);
            return new Waiting.Look<>(
                    new LogPage(Lists.map(page.items(), LogEntry::of), page.next()),
                    page.items().isEmpty() ? Optional.of(lookout.logPast(match, from)) : Optional.empty());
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
            @RestHeader(Parameters.LAST_EVENT_ID) @Nullable String lastId,
            @RestQuery @Nullable String after,
            @Context Sse sse) {
        EventStreams.Source source = sources.log(
                new MatchId(id),
                caller.playerIfAny(),
                Parameters.resumption(lastId, after).orElse(0));
        if (source.opening().last() && source.opening().items().isEmpty()) {
            throw new NothingMore();
        }
        return streams.open(sse, caller.bearerIfAny(), source);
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
