package dev.turnpost.moderation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.chat.Chat;
import dev.turnpost.db.Cursor;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.EventStore;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.players.Player;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What players ask an operator to look at. To report the same thing twice makes one report. */
@Singleton
public final class Reports implements PlayerData {
    public static final int LONGEST_REASON = 500;

    private final Database database;
    private final EventStore store;
    private final MatchTitles titles;
    private final Chat chat;
    private final Caps caps;
    private final OperatorActs acts;
    private final Clock clock;

    public enum Kind {
        MESSAGE,
        TITLE,
        NAME
    }

    /** {@code player} wrote the {@code text}. */
    public record Report(
            UUID id,
            Kind kind,
            String reporter,
            String player,
            Optional<String> match,
            Optional<UUID> message,
            String text,
            String reason,
            Instant at) {}

    Reports(
            Database database,
            EventStore store,
            MatchTitles titles,
            Chat chat,
            Caps caps,
            OperatorActs acts,
            Clock clock) {
        this.database = database;
        this.store = store;
        this.titles = titles;
        this.chat = chat;
        this.caps = caps;
        this.acts = acts;
        this.clock = clock;
    }

    public void ofMessage(PlayerId reporter, MatchId match, String id, String reason) {
        Chat.Message message = chat.message(match, reporter, id)
                .orElseThrow(() -> new Refusal(ErrorCode.NOT_FOUND, "There is no such message."));
        file(reporter, message.author(), Kind.MESSAGE, match.value(), id, message.text(), reason);
    }

    public void ofTitle(PlayerId reporter, MatchId id, String reason) {
        SeenMatch match = new SeenMatch(store.visible(id, Optional.of(reporter)), Optional.of(reporter));
        file(
                reporter,
                match.host(),
                Kind.TITLE,
                id.value(),
                "",
                titles.of(match).title(),
                reason);
    }

    public void ofName(PlayerId reporter, Player player, String reason) {
        file(reporter, player.playerId(), Kind.NAME, "", "", player.name, reason);
    }

    private void file(
            PlayerId reporter, PlayerId player, Kind kind, String match, String message, String text, String reason) {
        UUID id = UUID.nameUUIDFromBytes(List.of(reporter.value(), player.value(), kind, match, message)
                .toString()
                .getBytes(UTF_8));
        caps.check(
                LimitSettings.CapSettings::reports,
                () -> database.count(Sql.of(
                        "select count(*) from player_reports where reporter_id = ? and id <> ?", reporter.value(), id)),
                "The operator has yet to look at %d of your reports, which is the most.");
        if (!database.hasRows(Sql.of(
                """
                insert into player_reports select ?, r.id, p.id, ?, nullif(?, ''), nullif(?, '')::uuid, ?, ?, ?
                from players r, players p where r.id = ? and p.id = ? for key share
                on conflict (id) do update set text = excluded.text, reason = excluded.reason returning 1""",
                id,
                Spelling.of(kind),
                match,
                message,
                text,
                Words.clipped(reason, LONGEST_REASON),
                clock.instant(),
                reporter.value(),
                player.value()))) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND, "Whoever wrote that has deleted their account, so there is nobody to report.");
        }
    }

    /** Oldest first. */
    public List<Report> open(Optional<Cursor> after, int limit) {
        Cursor cursor = after.orElse(Cursor.EARLIEST);
        return database.query(
                Sql.of("""
                        select t.*, r.name as reporter, p.name as player
                        from player_reports t join players r on r.id = reporter_id join players p on p.id = player_id
                        where (t.created_at, t.id::text) > (?, ?) order by t.created_at, t.id::text limit ?""", cursor.time(), cursor.id(), limit),
                row -> new Report(
                        row.getObject("id", UUID.class),
                        Codec.of(Kind.class).read(row.getString("kind")),
                        row.getString("reporter"),
                        row.getString("player"),
                        Optional.ofNullable(row.getString("match_id")),
                        Optional.ofNullable(row.getObject("message_id", UUID.class)),
                        row.getString("text"),
                        row.getString("reason"),
                        Database.time(row, "created_at")));
    }

    public void close(Player operator, String id) {
        acts.perform(
                operator,
                OperatorActs.Kind.CLOSE_REPORT,
                () -> database.first(
                                Sql.of(
                                        "delete from player_reports t using players p where t.id::text = ? and p.id = player_id returning kind, name",
                                        id),
                                row -> "Closed a report of a " + row.getString("kind") + " of " + row.getString("name")
                                        + ".")
                        .orElseThrow(() ->
                                new Refusal(ErrorCode.NOT_FOUND, "There is no such report, or it has been closed.")));
    }

    /** Those that the player has made. One about them would give its reporter away. */
    @Override
    public Map<String, String> records() {
        return Map.of(
                "reports",
                "select (created_at, id) as place, created_at, lower(kind) as kind, match_id, text, reason from player_reports where reporter_id = ?");
    }
}
