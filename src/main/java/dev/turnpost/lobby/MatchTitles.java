package dev.turnpost.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.players.PlayerData;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;

/** The words of a match that its log leaves out: its title and its people's names. */
@Singleton
public final class MatchTitles implements PlayerData {
    /** They seldom change, and other nodes show the old words for this long after that. */
    private static final Duration KEPT = Duration.ofSeconds(3);

    private final Database database;
    private final ExecutorService workers;

    private final Cache<Key, Naming> recent =
            Caffeine.newBuilder().expireAfterWrite(KEPT).executor(Runnable::run).build();

    /** {@code names} lacks those who have deleted their accounts. */
    public record Naming(String title, Map<PlayerId, String> names, Set<PlayerId> programs) {}

    private record Key(MatchId match, Set<PlayerId> members) {}

    MatchTitles(Database database, ExecutorService workers) {
        this.database = database;
        this.workers = workers;
    }

    public Naming of(SeenMatch match) {
        return recent.get(new Key(match.id(), match.members()), this::read);
    }

    public Wording wording(SeenMatch match) {
        return match.wording(of(match).names());
    }

    /** Like {@link #of}, without blocking. */
    public CompletableFuture<Naming> ofAsync(SeenMatch match) {
        return Optional.ofNullable(recent.getIfPresent(new Key(match.id(), match.members())))
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> CompletableFuture.supplyAsync(() -> of(match), workers));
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

    private Naming read(Key key) {
        Map<PlayerId, String> names = new HashMap<>();
        Set<PlayerId> programs = new HashSet<>();
        Sql sql = Sql.of(
                "select title, labels, id, name, program from match_titles left join players on id = any(array(select unnest(?::uuid[]))) where match_id = ?",
                key.members.stream().map(member -> member.value().toString()).toArray(String[]::new),
                key.match.value());
        MatchTitle title = database.query(sql, row -> {
                    UUID id = row.getObject("id", UUID.class);
                    if (id != null) {
                        names.put(new PlayerId(id), row.getString("name"));
                    }
                    if (id != null && row.getBoolean("program")) {
                        programs.add(new PlayerId(id));
                    }
                    return MatchTitle.of(key.match, row.getString("title"), Database.texts(row, "labels"));
                })
                .get(0);
        names.putAll(title.labelled());
        return new Naming(title.title, Collections.unmodifiableMap(names), Set.copyOf(programs));
    }

    public static Sql inserting(MatchId match, String title, List<String> labels) {
        return Sql.insert(MatchTitle.TABLE, List.of(MatchTitle.of(match, title, labels)));
    }
}
