package dev.turnpost.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words of a match that its log leaves out: its title and its people's names. */
@Singleton
public final class MatchTitles implements PlayerData {
    /** They seldom change, and other nodes show the old words for this long after that. */
    private static final Duration KEPT = Duration.ofSeconds(3);

    private final Database database;
    private final Batcher<Key, Naming> lookups = new Batcher<>("titles", this::lookUp);

    private final Cache<MatchId, MatchTitle> titles = briefCache();

    private final Cache<PlayerId, Account> accounts = briefCache();

    /** {@code names} lacks those who have deleted their accounts. */
    public record Naming(String title, Map<PlayerId, String> names, Set<PlayerId> programs) {}

    /** A match's title, or a player's name. */
    private record Row(String id, String words, List<String> labels, boolean program) {}

    /** It has no name once it has been deleted. */
    private record Account(Optional<String> name, boolean program) {}

    private record Key(MatchId match, Set<PlayerId> members) {}

    private record Known(Map<MatchId, MatchTitle> titles, Map<PlayerId, Account> accounts) {
        Optional<Naming> naming(Key key) {
            return MatchTitles.naming(key, titles::get, accounts::get);
        }
    }

    MatchTitles(Database database) {
        this.database = database;
    }

    private static <K, V> Cache<K, V> briefCache() {
        return Caffeine.newBuilder()
                .expireAfterWrite(KEPT)
                .executor(Runnable::run)
                .build();
    }

    public Naming of(SeenMatch match) {
        Key key = new Key(match.id(), match.members());
        return read(List.of(key)).naming(key).orElseThrow();
    }

    public Wording wording(SeenMatch match) {
        return match.wording(of(match).names());
    }

    /** Like {@link #of}, without blocking. */
    public CompletableFuture<Naming> ofAsync(SeenMatch match) {
        Key key = new Key(match.id(), match.members());
        return naming(key, titles::getIfPresent, accounts::getIfPresent)
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> lookups.submit(key));
    }

    /** Reads at once what the answers to these matches' turns will need. */
    void prepare(List<Match> matches) {
        read(Lists.map(matches, match -> new Key(match.id(), match.room().members())));
    }

    /** For a match that has just been created. */
    public void remember(MatchId match, String title) {
        remember(MatchTitle.of(match, title, List.of()));
    }

    void remember(MatchTitle title) {
        titles.put(new MatchId(title.matchId), title);
    }

    private void lookUp(List<Batcher.Request<Key, Naming>> requests) {
        Known found = read(Lists.map(requests, Batcher.Request::item));
        for (Batcher.Request<Key, Naming> request : requests) {
            found.naming(request.item())
                    .ifPresentOrElse(
                            request.answer()::complete,
                            () -> request.answer()
                                    .completeExceptionally(new IllegalStateException(
                                            "Match " + request.item().match + " has no title")));
        }
    }

    @Override
    public void forget(PlayerId player) {
        refresh();
    }

    /** After a change to a name or a title has been committed. */
    public void refresh() {
        titles.invalidateAll();
        accounts.invalidateAll();
    }

    public static Sql retitling(List<MatchId> matches, String title) {
        return Sql.of(
                "update match_titles set title = ? where match_id = any(?)",
                title,
                matches.stream().map(MatchId::value).toArray(String[]::new));
    }

    /** Asks the database for what is not remembered, and remembers it. */
    private Known read(List<Key> keys) {
        List<MatchId> matches = Lists.map(keys, Key::match);
        Set<PlayerId> players = new HashSet<>();
        keys.forEach(key -> players.addAll(key.members));
        Known known =
                new Known(new HashMap<>(titles.getAllPresent(matches)), new HashMap<>(accounts.getAllPresent(players)));
        List<MatchId> untitled = Lists.filter(matches, match -> !known.titles.containsKey(match));
        List<PlayerId> unnamed = Lists.filter(List.copyOf(players), player -> !known.accounts.containsKey(player));
        Map<String, Row> rows = untitled.isEmpty() && unnamed.isEmpty() ? Map.of() : query(untitled, unnamed);
        for (MatchId match : untitled) {
            Optional.ofNullable(rows.get(match.value()))
                    .map(row -> MatchTitle.of(match, row.words, row.labels))
                    .ifPresent(title -> {
                        known.titles.put(match, title);
                        titles.put(match, title);
                    });
        }
        for (PlayerId player : unnamed) {
            Row row = rows.get(player.value().toString());
            Account account = row == null
                    ? new Account(Optional.empty(), false)
                    : new Account(Optional.of(row.words), row.program);
            known.accounts.put(player, account);
            accounts.put(player, account);
        }
        return known;
    }

    private Map<String, Row> query(List<MatchId> matches, List<PlayerId> players) {
        Sql sql = Sql.of(
                """
                select match_id as id, title as words, labels, false as program from match_titles where match_id = any(%s)
                union all select id::text, name, '{}', program from players where id = any(array(select unnest(?::uuid[])))""".formatted(database.keys()),
                Lists.map(matches, MatchId::value).toArray(String[]::new),
                Lists.map(players, player -> player.value().toString()).toArray(String[]::new));
        Map<String, Row> rows = new HashMap<>();
        database.query(
                        sql,
                        row -> new Row(
                                row.getString("id"),
                                row.getString("words"),
                                Database.texts(row, "labels"),
                                row.getBoolean("program")))
                .forEach(row -> rows.put(row.id, row));
        return rows;
    }

    /** Empty if the title or an account is not known. */
    private static Optional<Naming> naming(
            Key key, Function<MatchId, @Nullable MatchTitle> titles, Function<PlayerId, @Nullable Account> accounts) {
        MatchTitle title = titles.apply(key.match);
        if (title == null) {
            return Optional.empty();
        }
        Map<PlayerId, String> names = new HashMap<>();
        Set<PlayerId> programs = new HashSet<>();
        for (PlayerId member : key.members) {
            Account account = accounts.apply(member);
            if (account == null) {
                return Optional.empty();
            }
            account.name.ifPresent(name -> names.put(member, name));
            if (account.program) {
                programs.add(member);
            }
        }
        if (!title.labels.isEmpty()) {
            names.putAll(title.labelled());
        }
        return Optional.of(
                new Naming(title.title, Collections.unmodifiableMap(names), Collections.unmodifiableSet(programs)));
    }

    public static Sql inserting(MatchId match, String title, List<String> labels) {
        return Sql.insert(MatchTitle.TABLE, List.of(MatchTitle.of(match, title, labels)));
    }
}
