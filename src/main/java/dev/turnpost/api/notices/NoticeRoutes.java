package dev.turnpost.api.notices;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.EventStreams;
import dev.turnpost.api.http.LongPoll;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.PartsReader;
import dev.turnpost.api.parts.PictureParameters;
import dev.turnpost.db.Cursor;
import dev.turnpost.db.Transactions;
import dev.turnpost.lobby.InboxItem;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.FeedWatcher;
import dev.turnpost.play.MatchReader;
import dev.turnpost.rules.Catalogue;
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
import java.util.List;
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
    /** A match with its parts may be hundreds of kilobytes. */
    private static final int MOST_WITH_PARTS = 10;

    private final Caller caller;
    private final Feed feed;
    private final FeedWatcher watcher;
    private final EventStreams streams;
    private final NoticeStream notices;
    private final MatchReader matchReader;
    private final MatchPresenter presenter;
    private final PartsReader parts;
    private final Catalogue catalogue;

    NoticeRoutes(
            Caller caller,
            Feed feed,
            FeedWatcher watcher,
            EventStreams streams,
            NoticeStream notices,
            MatchReader matchReader,
            MatchPresenter presenter,
            PartsReader parts,
            Catalogue catalogue) {
        this.catalogue = catalogue;
        this.notices = notices;
        this.matchReader = matchReader;
        this.presenter = presenter;
        this.parts = parts;
        this.caller = caller;
        this.feed = feed;
        this.watcher = watcher;
        this.streams = streams;
    }

    @GET
    @Path("inbox")
    @Blocking
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "listInbox",
            summary = "List the matches that wait for you",
            description =
                    "The nearest deadline comes first, and then those with none, the longest wait first. With `include`, a page has 10 at most.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    public Uni<InboxPage> inbox(
            @RestQuery("wait") @Nullable Integer wait,
            @BeanParam Paging paging,
            @RestQuery List<String> include,
            @BeanParam PictureParameters framing) {
        Inclusion wanted = Inclusion.of(include, framing);
        if (!wanted.isEmpty()) {
            paging.atMost(MOST_WITH_PARTS);
        }
        PlayerId player = caller.player();
        Optional<Cursor> cursor = paging.timeCursor();
        int rows = paging.rowsToFetch();
        if (wait != null) {
            feed.listen(player);
        }
        return LongPoll.upTo(wait, () -> {
            // Read first: a turn that the inbox does not show yet has its notice after this one.
            long latest = wait == null ? 0 : feed.last(player);
            InboxPage page = Transactions.call(() -> InboxPage.of(paging.byCursor(
                    InboxItem.waitingFor(player, catalogue.ids(), cursor, rows),
                    item -> new Cursor(item.urgency, item.matchId))));
            InboxPage shown = wanted.isEmpty()
                    ? page
                    : new InboxPage(
                            page.items().stream()
                                    .flatMap(item -> withParts(item, player, wanted).stream())
                                    .toList(),
                            page.next());
            return new LongPoll.Look<>(
                    shown,
                    shown.items().isEmpty() && shown.next() == null
                            ? Optional.of(watcher.beyond(player, latest))
                            : Optional.empty());
        });
    }

    /** Empty if the match cannot be read, which must not hide the others, or if it has stopped waiting since the list was read. */
    private Optional<WaitingMatch> withParts(WaitingMatch item, PlayerId player, Inclusion wanted) {
        return matchReader.ifReadable(
                new MatchId(item.id()),
                player,
                match -> match.sightIfAwaited()
                        .map(sight -> item.with(presenter.match(match), parts.read(match, wanted, Optional.empty()))));
    }

    @GET
    @Path("stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(
            operationId = "streamNotices",
            summary = "Follow your notices",
            description =
                    "Server-sent events, each a `Notice`. It opens with a `your-turn` for each match in the inbox.")
    @APIResponse(
            responseCode = "200",
            description = "The stream.",
            content = @Content(schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many streams open.")
    public Multi<OutboundSseEvent> stream(
            @RestHeader(Parameters.LAST_EVENT_ID) @Nullable Integer lastId,
            @RestQuery("after") @Parameter(description = "As `Last-Event-ID`, which wins.") @Nullable Integer after,
            @Context Sse sse) {
        return streams.open(
                sse,
                caller.bearerIfAny(),
                notices.source(
                        caller.player(), Parameters.resumption(lastId, after).map(Integer::longValue)));
    }
}
