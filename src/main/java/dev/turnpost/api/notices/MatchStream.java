package dev.turnpost.api.notices;

import dev.turnpost.api.http.EventStreams;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.parts.Inclusion;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.api.parts.PartsReader;
import dev.turnpost.db.Transactions;
import dev.turnpost.lobby.InboxItem;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.MatchReader;
import dev.turnpost.updates.MatchUpdates;
import dev.turnpost.updates.UpdateWatcher;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The changes of all of a player's matches, as the source of a stream. */
@Singleton
final class MatchStream {
    /** A stream holds what it has read until its client takes it. */
    private static final int AT_ONCE = 3;

    private final MatchUpdates updates;
    private final UpdateWatcher watcher;
    private final MatchReader matchReader;
    private final MatchPresenter presenter;
    private final PartsReader parts;

    MatchStream(
            MatchUpdates updates,
            UpdateWatcher watcher,
            MatchReader matchReader,
            MatchPresenter presenter,
            PartsReader parts) {
        this.updates = updates;
        this.watcher = watcher;
        this.matchReader = matchReader;
        this.presenter = presenter;
        this.parts = parts;
    }

    EventStreams.Source<Long> source(PlayerId player, Optional<Long> after, Inclusion wanted) {
        long last = updates.catchUp(player);
        Reading reading = new Reading(player, wanted.with(Parts.Part.LOG));
        return new EventStreams.Source<>(
                new EventStreams.Chunk<>(List.of(), Math.min(last, after.orElse(last)), false),
                reading::beyond,
                reading::after);
    }

    /** One stream's progress. It changes only once a read has succeeded, since a read that fails is made again. */
    private final class Reading {
        private final PlayerId player;
        private final Inclusion wanted;

        /** The matches that waited for the player at the opening, and that no update has shown since. */
        private final List<MatchId> owed;

        private boolean mayHaveMore = true;

        Reading(PlayerId player, Inclusion wanted) {
            this.player = player;
            this.wanted = wanted;
            this.owed = new ArrayList<>(Transactions.call(() -> InboxItem.matches(player)));
        }

        Uni<Void> beyond(long position) {
            return mayHaveMore ? Uni.createFrom().voidItem() : watcher.beyond(player, position);
        }

        EventStreams.Chunk<Long> after(long position) {
            long last = updates.catchUp(player);
            List<MatchUpdates.Update> found = updates.after(player, position, AT_ONCE);
            long reached = found.isEmpty()
                    ? Math.min(position, last)
                    : found.get(found.size() - 1).number();
            List<MatchUpdates.Update> sent = !found.isEmpty()
                    ? found
                    : owed.stream()
                            .limit(AT_ONCE)
                            .map(match -> new MatchUpdates.Update(reached, match, Integer.MAX_VALUE, Integer.MAX_VALUE))
                            .toList();
            List<EventStreams.Item> items =
                    sent.stream().flatMap(update -> item(update).stream()).toList();
            sent.forEach(update -> owed.remove(update.match()));
            mayHaveMore = reached < last || !owed.isEmpty();
            return new EventStreams.Chunk<>(items, reached, false);
        }

        private Optional<EventStreams.Item> item(MatchUpdates.Update update) {
            return matchReader.ifReadable(update.match(), player, latest -> {
                if (!latest.members().contains(player)) {
                    return Optional.empty();
                }
                boolean isLatest = update.version() >= latest.version();
                SeenMatch match = isLatest
                        ? latest
                        : matchReader.match(update.match(), Optional.of(player), Optional.of(update.version()));
                // Nobody should be led to answer a position that has passed.
                Inclusion included = wanted.only(part -> isLatest || part == Parts.Part.LOG);
                return Optional.of(new EventStreams.Item(
                        update.number(),
                        new MatchUpdate(
                                MatchUpdate.TYPE,
                                presenter.match(match),
                                parts.read(match, included, Optional.of(update.after())))));
            });
        }
    }
}
