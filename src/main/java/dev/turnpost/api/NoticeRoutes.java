package dev.turnpost.api;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.json.InboxPage;
import dev.turnpost.match.PlayerId;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.Lookout;
import dev.turnpost.readmodels.InboxItem;
import dev.turnpost.readmodels.Mark;
import io.quarkus.narayana.jta.QuarkusTransaction;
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
import java.util.Optional;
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

@Path(TurnpostApi.ROOT + "/me")
@Tag(name = "Notices")
@SecurityRequirement(name = Caller.TOKEN)
public class NoticeRoutes {
    private final Caller caller;
    private final Presenter presenter;
    private final Feed feed;
    private final Lookout lookout;
    private final Sources sources;
    private final EventStreams streams;

    NoticeRoutes(
            Caller caller, Presenter presenter, Feed feed, Lookout lookout, Sources sources, EventStreams streams) {
        this.caller = caller;
        this.presenter = presenter;
        this.feed = feed;
        this.lookout = lookout;
        this.sources = sources;
        this.streams = streams;
    }

    @GET
    @Path("inbox")
    @Blocking
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "listInbox",
            summary = "List the matches that wait for you",
            description = "The nearest deadline comes first, and then those with none, the longest wait first.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    public Uni<InboxPage> inbox(@RestQuery @Nullable String wait, @BeanParam Paging paging) {
        PlayerId player = caller.player();
        Optional<Mark> mark = paging.mark();
        int rows = paging.rowsToFetch();
        return Waiting.upTo(wait, () -> {
            // Read first: a turn that the inbox does not show yet has its notice after this one.
            long notices = wait == null ? 0 : feed.last(player);
            InboxPage page = QuarkusTransaction.requiringNew()
                    .call(() -> presenter.inbox(paging.byMark(
                            InboxItem.waitingFor(player, mark, rows), item -> new Mark(item.urgency, item.matchId))));
            return new Waiting.Look<>(
                    page, page.items().isEmpty() ? Optional.of(lookout.feedPast(player, notices)) : Optional.empty());
        });
    }

    @GET
    @Path("stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamNotices",
            summary = "Follow your notices",
            description =
                    "Server-sent events, each `{id, type, match, version, text, url}`. It opens with a `your-turn` for each match in the inbox.")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many streams open.")
    public Multi<OutboundSseEvent> stream(
            @RestHeader(Parameters.LAST_EVENT_ID) @Nullable String lastId,
            @RestQuery @Parameter(description = "As `Last-Event-ID`, which wins.") @Nullable String after,
            @Context Sse sse) {
        return streams.open(
                sse, caller.bearerIfAny(), sources.notices(caller.player(), Parameters.resumption(lastId, after)));
    }
}
