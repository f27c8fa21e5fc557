package dev.turnpost.api;

import dev.turnpost.api.json.LogEntry;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.SeenEntry;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.Lookout;
import dev.turnpost.notices.Notice;
import dev.turnpost.play.Archive;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.stream.Collectors;

/** What the two event streams read. */
@Singleton
final class Sources {
    private static final int AT_ONCE = 100;

    private final Archive archive;
    private final Feed feed;
    private final Lookout lookout;

    Sources(Archive archive, Feed feed, Lookout lookout) {
        this.archive = archive;
        this.feed = feed;
        this.lookout = lookout;
    }

    EventStreams.Source log(MatchId id, Optional<PlayerId> reader, int after) {
        LongFunction<EventStreams.Chunk> read = position -> {
            List<SeenEntry> entries = archive.log(id, reader, (int) position, AT_ONCE);
            // Read second, or a match that ends between the two would leave its stream open.
            SeenMatch match = archive.match(id, reader, Optional.empty());
            long reached = position + entries.size();
            return new EventStreams.Chunk(
                    Lists.map(entries, entry -> new EventStreams.Item(entry.version(), LogEntry.of(entry))),
                    reached,
                    match.isOver() && reached >= match.version());
        };
        return new EventStreams.Source(read.apply(after), position -> lookout.logPast(id, (int) position), read);
    }

    /** The turns that open the stream are not sent a second time when their notices come by. */
    EventStreams.Source notices(PlayerId reader, Optional<Integer> after) {
        long last = feed.last(reader);
        long start = Math.min(last, after.map(Integer::longValue).orElse(last));
        List<Notice> owed = feed.owed(reader, start);
        Set<UUID> told = owed.stream().map(Notice::id).collect(Collectors.toSet());
        return new EventStreams.Source(chunk(owed, start), position -> lookout.feedPast(reader, position), position -> {
            long latest = feed.last(reader);
            List<Notice> notices = feed.after(reader, position, AT_ONCE);
            return chunk(
                    Lists.filter(notices, notice -> notice.current() && !told.contains(notice.id())),
                    notices.isEmpty() ? latest : notices.get(notices.size() - 1).number());
        });
    }

    private static EventStreams.Chunk chunk(List<Notice> notices, long position) {
        return new EventStreams.Chunk(
                Lists.map(notices, notice -> new EventStreams.Item(notice.number(), notice.json())), position, false);
    }
}
