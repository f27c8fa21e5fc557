package dev.turnpost.api.notices;

import dev.turnpost.api.http.EventStreams;
import dev.turnpost.match.PlayerId;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.FeedWatcher;
import dev.turnpost.notices.Notice;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** A player's notices as the source of a stream. */
@Singleton
final class NoticeStream {
    private static final int AT_ONCE = 100;

    private final Feed feed;
    private final FeedWatcher watcher;

    NoticeStream(Feed feed, FeedWatcher watcher) {
        this.feed = feed;
        this.watcher = watcher;
    }

    /** The turns that open the stream are not sent a second time when their notices come by. */
    EventStreams.Source<Long> source(PlayerId reader, Optional<Long> after) {
        feed.listen(reader);
        long last = feed.last(reader);
        long start = Math.min(last, after.orElse(last));
        List<Notice> owed = feed.owed(reader, start);
        Set<UUID> told = owed.stream().map(Notice::id).collect(Collectors.toCollection(HashSet::new));
        return new EventStreams.Source<>(chunk(owed, start), position -> watcher.beyond(reader, position), position -> {
            long latest = feed.last(reader);
            if (latest < position) {
                // The database has gone back, and turns that were over may be owed again.
                told.clear();
                return chunk(feed.owed(reader, latest), latest);
            }
            List<Notice> notices = feed.after(reader, position, AT_ONCE);
            return chunk(
                    Lists.filter(notices, notice -> notice.current() && !told.contains(notice.id())),
                    notices.isEmpty() ? latest : notices.get(notices.size() - 1).number());
        });
    }

    private static EventStreams.Chunk<Long> chunk(List<Notice> notices, long position) {
        return new EventStreams.Chunk<>(
                Lists.map(notices, notice -> new EventStreams.Item(notice.number(), notice.json())), position, false);
    }
}
