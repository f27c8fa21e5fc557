package dev.turnpost.notices;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Spelling;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Somebody who has only been invited hears nothing of a match whose host, or whose seat's leaver, they have blocked. */
@Singleton
final class BlockedInvitations implements NoticeSource {
    private static final List<String> OF_INVITEES =
            Lists.map(List.of(NoticeType.INVITED, NoticeType.FINISHED, NoticeType.UNSEATED), Spelling::of);

    private final Database database;

    BlockedInvitations(Database database) {
        this.database = database;
    }

    @Override
    public List<Outbox.Row> withheld(List<Outbox.Row> notices) {
        List<Outbox.Row> ofInvitees = Lists.filter(notices, notice -> OF_INVITEES.contains(notice.type()));
        if (ofInvitees.isEmpty()) {
            return List.of();
        }
        Object readers =
                ofInvitees.stream().map(notice -> notice.playerId().toString()).toArray(String[]::new);
        Map<UUID, List<String>> blocked = new HashMap<>();
        database.query(
                        Sql.of(
                                "select player_id, blocked_id::text from player_blocks where player_id = any(array(select unnest(?::uuid[])))",
                                readers),
                        row -> Map.entry(row.getObject(1, UUID.class), row.getString(2)))
                .forEach(block -> blocked.computeIfAbsent(block.getKey(), first -> new ArrayList<>())
                        .add(block.getValue()));
        return Lists.filter(
                ofInvitees,
                notice -> isUnwelcome(
                        notice.matchId(), notice.playerId(), blocked.getOrDefault(notice.playerId(), List.of())));
    }

    private boolean isUnwelcome(String match, UUID reader, List<String> blockedIds) {
        Object blocked = blockedIds.toArray(String[]::new);
        return !blockedIds.isEmpty() && database.hasRows(Sql.of("""
        select from lobby join lobby_seats using (match_id) where match_id = ?
        having bool_or(host_id = any(?::uuid[]) or (invitee_id = ? and player_id = any(?::uuid[])))
            and bool_and(player_id is distinct from ?)""", match, blocked, reader, blocked, reader));
    }

    @Override
    public Map<UUID, String> sentences(PlayerId reader, List<FiledNotice> notices) {
        return Map.of();
    }
}
