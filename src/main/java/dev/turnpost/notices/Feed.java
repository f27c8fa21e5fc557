package dev.turnpost.notices;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.match.MatchId;
import dev.turnpost.match.NoticeType;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Tiding;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reads a player's notices, and words them. */
@Singleton
public final class Feed {
    private static final int LONGEST_EXCERPT = 300;

    private static final String WORDED = """
            select n.*, t.title, l.outcome, l.reason, s.seat = any(l.winners) as won,
                   host.name as host, author.name as author, m.text as message, p.dropped, e.command ->> 'kind' as proposed,
                   case when n.turn is not null then i.turn is not distinct from n.turn
                        else n.message_id is null or author.name is not null end as current
            from notices n
            join match_titles t using (match_id)
            join lobby l using (match_id)
            left join lobby_seats s on s.match_id = n.match_id and s.player_id = n.player_id
            left join inbox i on i.match_id = n.match_id and i.player_id = n.player_id
            left join players host on host.id = l.host_id
            left join messages m on m.match_id = n.match_id and m.id = n.message_id
            left join players author on author.id = m.player_id
            left join plans p on (p.match_id, p.player_id, p.turn) = (n.match_id, n.player_id, n.turn)
            left join entries e on n.type = 'proposal' and (e.match_id, e.version) = (n.match_id, n.version)
            where n.player_id = ? and n.number > ? order by n.number limit ?""";

    private final Database database;
    private final Links links;

    Feed(Database database, Links links) {
        this.database = database;
        this.links = links;
    }

    /** The number of the player's latest notice; 0 if they have had none. */
    public long last(PlayerId player) {
        return database.query(
                        Sql.of(
                                "select coalesce(max(last), 0) from notice_counters where player_id = ?",
                                player.value()),
                        row -> row.getLong(1))
                .get(0);
    }

    public List<Notice> after(PlayerId player, long number, int limit) {
        return database.query(Sql.of(WORDED, player.value(), number, limit), row -> {
            NoticeType type = Codec.of(NoticeType.class).read(row.getString("type"));
            MatchId match = new MatchId(row.getString("match_id"));
            return new Notice(
                    row.getLong("number"),
                    row.getObject("id", UUID.class),
                    type,
                    match,
                    row.getInt("version"),
                    row.getBoolean("current"),
                    text(type, row),
                    links.match(match));
        });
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
                "select * from inbox join match_titles using (match_id) left join (select match_id, player_id, turn, dropped from plans) p using (match_id, player_id, turn) where player_id = ? order by urgency, match_id",
                player.value());
        return database.query(sql, row -> {
            MatchId match = new MatchId(row.getString("match_id"));
            NoticeType type = NoticeType.YOUR_TURN;
            return new Notice(
                    number,
                    Tiding.id(match, player, type, row.getInt("turn")),
                    type,
                    match,
                    row.getInt("version"),
                    true,
                    text(type, row),
                    links.match(match));
        });
    }

    private static String text(NoticeType type, ResultSet row) throws SQLException {
        String title = "“" + row.getString("title") + "”";
        return switch (type) {
            case YOUR_TURN ->
                "It is your turn in " + title + "."
                        + Optional.ofNullable(row.getString("dropped"))
                                .map(why -> " " + why)
                                .orElse("");
            case REMINDER -> "Your time is running out in " + title + ".";
            case TIMED_OUT -> "Your time has run out in " + title + ".";
            case INVITED -> requireNonNullElse(row.getString("host"), "Somebody") + " invites you to " + title + ".";
            case FINISHED -> title + ending(row);
            case MESSAGE ->
                row.getString("author") + " writes in " + title + ": "
                        + Words.clipped(requireNonNullElse(row.getString("message"), ""), LONGEST_EXCERPT);
            case PROPOSAL ->
                "You are asked to agree to " + (row.getString("proposed").equals("abort") ? "an " : "a ")
                        + row.getString("proposed") + " in " + title + ".";
        };
    }

    private static String ending(ResultSet row) throws SQLException {
        String outcome = row.getString("outcome");
        if (outcome == null) {
            return " has been called off.";
        }
        String verdict = Result.Outcome.valueOf(outcome) == Result.Outcome.DRAW
                ? " It is a draw."
                : row.getObject("won") == null ? "" : row.getBoolean("won") ? " You win." : " You lose.";
        return " is over. " + row.getString("reason") + verdict;
    }
}
