package dev.turnpost.notices;

import static java.util.stream.Collectors.joining;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Reads a player's notices. Their text is made now, so it shows what is true at delivery. */
@Singleton
public final class Feed implements PlayerData {
    private final Database database;
    private final List<NoticeSource> sources;
    private final NoticeText text;
    private final Links links;
    private final Listeners listeners;
    private final Catalogue catalogue;

    Feed(
            Database database,
            @All List<NoticeSource> sources,
            NoticeText text,
            Links links,
            Catalogue catalogue,
            Listeners listeners) {
        this.listeners = listeners;
        this.catalogue = catalogue;
        this.database = database;
        this.sources = sources;
        this.text = text;
        this.links = links;
    }

    /** From now on the player gets a notice of each turn. Any earlier turn that is still theirs is among the {@link #owed}. */
    public void listen(PlayerId player) {
        listeners.add(player);
    }

    /** The number of the player's latest notice; 0 if they have had none. */
    public long last(PlayerId player) {
        return database.count(
                Sql.of("select coalesce(max(last), 0) from notice_counters where player_id = ?", player.value()));
    }

    public List<Notice> after(PlayerId player, long number, int limit) {
        Sql sql = Sql.of("""
                with n as materialized (select * from notices where player_id = ? and number > ? order by number limit ?),
                t as materialized (select match_id, title from match_titles where match_id = any(array(select match_id from n))),
                i as materialized (select match_id, turn from inbox where player_id = ? and match_id = any(array(select match_id from n)))
                select n.*, coalesce(title, '') as title, n.turn is not null and i.turn is distinct from n.turn as over
                from n left join t using (match_id) left join i using (match_id) order by number""", player.value(), number, limit, player.value());
        return worded(
                player,
                database.query(
                        sql,
                        row -> new FiledNotice(
                                row.getLong("number"),
                                row.getObject("id", UUID.class),
                                Codec.of(NoticeType.class).read(row.getString("type")),
                                new MatchId(row.getString("match_id")),
                                row.getInt("version"),
                                row.getBoolean("over"),
                                Optional.ofNullable(row.getObject("message_id", UUID.class)),
                                row.getString("title"))));
    }

    /** The notice, unless it has been overtaken. */
    public Optional<Notice> current(PlayerId player, long number) {
        return after(player, number - 1, 1).stream()
                .filter(notice -> notice.number() == number && notice.current())
                .findAny();
    }

    /** A {@code your-turn} for each match in the inbox, with the id that its first sending had. */
    public List<Notice> owed(PlayerId player, long number) {
        Sql sql = Sql.of(
                "select * from inbox join match_titles using (match_id) where player_id = ? and game = any(?) order by urgency, match_id",
                player.value(),
                catalogue.ids().toArray(String[]::new));
        return worded(player, database.query(sql, row -> {
            MatchId match = new MatchId(row.getString("match_id"));
            NoticeType type = NoticeType.YOUR_TURN;
            return new FiledNotice(
                    number,
                    PendingNotice.id(match, player, type, row.getInt("turn")),
                    type,
                    match,
                    row.getInt("version"),
                    false,
                    Optional.empty(),
                    row.getString("title"));
        }));
    }

    private List<Notice> worded(PlayerId reader, List<FiledNotice> notices) {
        Map<UUID, String> added = new HashMap<>();
        sources.forEach(source -> added.putAll(source.sentences(reader, notices)));
        return Lists.map(notices, notice -> {
            String sentences = Stream.concat(
                            text.of(notice, reader).stream(), Stream.ofNullable(added.get(notice.id())))
                    .collect(joining(" "));
            return new Notice(
                    notice.number(),
                    notice.id(),
                    notice.type(),
                    notice.match(),
                    notice.version(),
                    !notice.turnIsOver() && !sentences.isEmpty(),
                    sentences,
                    notice.type().isOfAMatch()
                            ? links.match(notice.match())
                            : links.to("/tournaments/" + notice.match()));
        });
    }

    @Override
    public Map<String, String> records() {
        return Map.of(
                "notices",
                        "select (at, number) as place, at, type, match_id as about, version from notices where player_id = ?",
                "deliveries",
                        "select (created_at, id) as place, created_at, lower(kind) as kind, state, attempts, error from deliveries where player_id = ?");
    }
}
