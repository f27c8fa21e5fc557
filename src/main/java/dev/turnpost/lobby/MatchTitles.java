package dev.turnpost.lobby;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** The words of a match that its log leaves out: its title and its people's names. */
@Singleton
public final class MatchTitles implements PlayerData, Reaction {
    /** They seldom change, and other nodes show the old words for this long after that. */
    private static final Duration KEPT = Duration.ofSeconds(3);

    private final Database database;
    private final Batcher<Key, Naming> lookups = new Batcher<>("titles", this::lookUp);

    private final Cache<Key, Naming> recent =
            Caffeine.newBuilder().expireAfterWrite(KEPT).executor(Runnable::run).build();

    /** {@code names} lacks those who have deleted their accounts. */
    public record Naming(String title, Map<PlayerId, String> names, Set<PlayerId> programs) {}

    /** A match's title, or a player's name. */
    private record Row(String id, String words, List<String> labels, boolean program) {}

    private record Key(MatchId match, Set<PlayerId> members) {}

    MatchTitles(Database database) {
        this.database = database;
    }

    public Naming of(SeenMatch match) {
        return recent.get(
                new Key(match.id(), match.members()),
                key -> requireNonNull(read(List.of(key)).get(key)));
    }

    public Wording wording(SeenMatch match) {
        return match.wording(of(match).names());
    }

    /** Like {@link #of}, without blocking. */
    public CompletableFuture<Naming> ofAsync(SeenMatch match) {
        Key key = new Key(match.id(), match.members());
        Naming known = recent.getIfPresent(key);
        return known == null ? lookups.submit(key) : CompletableFuture.completedFuture(known);
    }

    @Override
    public void loaded(List<Match> matches) {
        if (!matches.isEmpty()) {
            recent.putAll(read(
                    Lists.map(matches, match -> new Key(match.id(), match.room().members()))));
        }
    }

    private void lookUp(List<Batcher.Request<Key, Naming>> requests) {
        Map<Key, Naming> found = read(Lists.map(requests, Batcher.Request::item));
        recent.putAll(found);
        for (Batcher.Request<Key, Naming> request : requests) {
            Naming naming = found.get(request.item());
            if (naming == null) {
                request.answer()
                        .completeExceptionally(
                                new IllegalStateException("Match " + request.item().match + " has no title"));
            } else {
                request.answer().complete(naming);
            }
        }
    }

    @Override
    public void forget(PlayerId player) {
        refresh();
    }

    /** After a change to a name or a title has been committed. */
    public void refresh() {
        recent.invalidateAll();
    }

    public static Sql retitling(List<MatchId> matches, String title) {
        return Sql.of(
                "update match_titles set title = ? where match_id = any(?)",
                title,
                matches.stream().map(MatchId::value).toArray(String[]::new));
    }

    private Map<Key, Naming> read(List<Key> keys) {
        Sql sql = Sql.of(
                """
        select match_id as id, title as words, labels, false as program from match_titles where match_id = any(%s)
        union all select id::text, name, '{}', program from players where id = any(array(select unnest(?::uuid[])))""".formatted(database.keys()),
                keys.stream().map(key -> key.match.value()).toArray(String[]::new),
                keys.stream()
                        .flatMap(key -> key.members.stream())
                        .map(member -> member.value().toString())
                        .toArray(String[]::new));
        Map<String, Row> rows = new HashMap<>();
        database.query(
                        sql,
                        row -> new Row(
                                row.getString("id"),
                                row.getString("words"),
                                Database.texts(row, "labels"),
                                row.getBoolean("program")))
                .forEach(row -> rows.put(row.id, row));
        Map<Key, Naming> found = new HashMap<>();
        for (Key key : keys) {
            Row title = rows.get(key.match.value());
            if (title != null) {
                found.put(key, naming(key, title, rows));
            }
        }
        return found;
    }

    private static Naming naming(Key key, Row title, Map<String, Row> rows) {
        Map<PlayerId, String> names = new HashMap<>();
        Set<PlayerId> programs = new HashSet<>();
        for (PlayerId member : key.members) {
            Row player = rows.get(member.value().toString());
            if (player != null) {
                names.put(member, player.words);
            }
            if (player != null && player.program) {
                programs.add(member);
            }
        }

        names.putAll(MatchTitle.of(key.match, title.words, title.labels).labelled());
        return new Naming(title.words, Collections.unmodifiableMap(names), Set.copyOf(programs));
    }

    public static Sql inserting(MatchId match, String title, List<String> labels) {
        return Sql.insert(MatchTitle.TABLE, List.of(MatchTitle.of(match, title, labels)));
    }
}
