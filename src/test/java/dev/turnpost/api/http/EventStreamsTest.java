package dev.turnpost.api.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jboss.resteasy.reactive.server.jaxrs.SseImpl;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EventStreamsTest {
    private final List<WeakReference<Object>> made = new CopyOnWriteArrayList<>();

    @Inject
    EventStreams streams;

    @Test
    void anIdleStreamHoldsNothingThatItHasSent() {
        var source = new EventStreams.Source<>(
                chunk(1),
                position -> position < 2
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom().nothing(),
                position -> chunk(position + 1));
        var sent = new CopyOnWriteArrayList<String>();
        var subscription = streams.open(cleanUp -> {}, SseImpl.INSTANCE, Optional.empty(), source)
                .subscribe()
                .with(event -> {
                    made.add(new WeakReference<>(event));
                    sent.add(event.getId() + " " + event.getData());
                });
        try {
            await().untilAsserted(() -> assertThat(sent).containsExactly("1 [1]", "2 [2]"));
            await().untilAsserted(() -> {
                System.gc();
                assertThat(made).hasSize(4).allMatch(reference -> reference.refersTo(null));
            });
        } finally {
            subscription.cancel();
        }
    }

    private EventStreams.Chunk<Long> chunk(long position) {
        var data = List.of(position);
        made.add(new WeakReference<>(data));
        return new EventStreams.Chunk<>(List.of(new EventStreams.Item(position, data)), position, false);
    }
}
