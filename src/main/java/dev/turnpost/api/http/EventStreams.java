package dev.turnpost.api.http;

import static java.util.Objects.requireNonNull;

import dev.turnpost.db.Database;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Tokens;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns something that can be read from a position into server-sent events that go on through a database's outage. */
@Singleton
public final class EventStreams {
    /** Proxies close a connection that is silent for long. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(20);

    private static final Duration PAUSE_IN_OUTAGE = Duration.ofSeconds(1);

    private final Tokens tokens;
    private final Caps caps;
    private final JsonText json;
    private final Exchanges exchanges;
    private final CurrentVertxRequest current;

    /** Streams are counted on each node by itself. */
    private final Map<PlayerId, Integer> open = new ConcurrentHashMap<>();

    public record Item(Object id, Object data) {}

    /**
     * {@code last} says that nothing will ever follow {@code position}. Items leave the queue as they are sent, since a stream
     * may hold on to a chunk for days.
     */
    public record Chunk<P>(Queue<Item> items, P position, boolean last) {
        public Chunk(List<Item> items, P position, boolean last) {
            this(new ConcurrentLinkedQueue<>(items), position, last);
        }
    }

    /** {@code beyond} completes once there is something after a position. */
    public record Source<P>(Chunk<P> opening, Function<P, Uni<Void>> beyond, Function<P, Chunk<P>> after) {}

    EventStreams(Tokens tokens, Caps caps, JsonText json, Exchanges exchanges, CurrentVertxRequest current) {
        this.current = current;
        this.exchanges = exchanges;
        this.tokens = tokens;
        this.caps = caps;
        this.json = json;
    }

    public Multi<OutboundSseEvent> open(Sse sse, Optional<Tokens.Bearer> bearer, Source<?> source) {
        RoutingContext context = current.getCurrent();
        return open(cleanUp -> exchanges.whenOver(context, cleanUp), sse, bearer, source);
    }

    <P> Multi<OutboundSseEvent> open(
            Consumer<Runnable> whenOver, Sse sse, Optional<Tokens.Bearer> bearer, Source<P> source) {
        Optional<PlayerId> player = bearer.map(Tokens.Bearer::player);
        player.ifPresent(it -> caps.check(
                LimitSettings.CapSettings::streams,
                () -> open.getOrDefault(it, 0),
                "You have %d streams open, which is the most. Close one first."));
        player.ifPresent(it -> {
            count(it, 1);
            whenOver.accept(() -> count(it, -1));
        });
        // The framework does not always cancel the stream of a client that has gone.
        AtomicBoolean gone = new AtomicBoolean();
        whenOver.accept(() -> gone.set(true));
        AtomicReference<P> position = new AtomicReference<>(source.opening.position);
        Multi<Chunk<P>> later = source.opening.last
                ? Multi.createFrom().empty()
                : Multi.createBy()
                        .repeating()
                        .uni(() -> next(source, bearer, requireNonNull(position.get()))
                                .invoke(chunk -> position.set(chunk.position)))
                        .whilst(chunk -> !chunk.last && !gone.get());
        return Multi.createBy()
                .concatenating()
                .streams(Multi.createFrom().item(source.opening), later)
                .concatMap(chunk -> Multi.createFrom().items(events(sse, chunk)));
    }

    private void count(PlayerId player, int change) {
        open.merge(player, change, (streams, more) -> streams + more == 0 ? null : streams + more);
    }

    /** The stream ends when its token is revoked or expires, its reader may no longer see the match, or the node stops. */
    private <P> Uni<Chunk<P>> next(Source<P> source, Optional<Tokens.Bearer> bearer, P position) {
        Chunk<P> nothing = new Chunk<>(List.of(), position, false);
        Chunk<P> end = new Chunk<>(List.of(), position, true);
        return LongPoll.changed(source.beyond.apply(position), KEEP_ALIVE)
                .map(changed -> !changed
                        ? nothing
                        : bearer.map(tokens::isLive).orElse(true) ? source.after.apply(position) : end)
                .onFailure(Refusal.class)
                .recoverWithItem(end)
                .onFailure(Database::isOutage)
                .recoverWithUni(
                        () -> Uni.createFrom().item(nothing).onItem().delayIt().by(PAUSE_IN_OUTAGE));
    }

    private Stream<OutboundSseEvent> events(Sse sse, Chunk<?> chunk) {
        return chunk.items.isEmpty()
                ? Stream.of(sse.newEventBuilder().comment("waiting").build())
                : Stream.generate(chunk.items::remove)
                        .limit(chunk.items.size())
                        .map(item -> sse.newEventBuilder()
                                .id(item.id.toString())
                                .data(json.of(item.data))
                                .build());
    }
}
