package dev.turnpost.webhooks;

import dev.turnpost.db.Cursor;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.match.PlayerId;
import dev.turnpost.notices.Channel;
import dev.turnpost.notices.Deliveries;
import dev.turnpost.notices.Delivery;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import io.netty.util.NetUtil;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** Players' webhooks. */
@Singleton
public final class Webhooks implements Channel, PlayerData {
    static final String SECRET_PREFIX = "whsec_";
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Database database;
    private final Caps caps;
    private final Deliveries deliveries;
    private final Clock clock;
    private final boolean allowPrivate;

    public record Webhook(
            UUID id, String url, WebhookFormat format, String secret, Instant createdAt, Optional<String> disabled) {}

    public record Listed(Webhook webhook, Deliveries.Health health) {}

    Webhooks(Database database, Caps caps, Clock clock, Deliveries deliveries, WebhookSettings settings) {
        this.deliveries = deliveries;
        this.database = database;
        this.caps = caps;
        this.clock = clock;
        this.allowPrivate = settings.allowPrivate();
    }

    public Webhook add(PlayerId owner, String url, WebhookFormat format) {
        String checked = checked(url.strip(), allowPrivate);
        caps.check(
                LimitSettings.CapSettings::webhooks,
                () -> database.count(Sql.of("select count(*) from webhooks where player_id = ?", owner.value())),
                "You have %d webhooks, which is the most. Delete one first.");
        byte[] key = new byte[32];
        RANDOM.nextBytes(key);
        Webhook webhook = new Webhook(
                UUID.randomUUID(),
                checked,
                format,
                SECRET_PREFIX + Base64.getEncoder().encodeToString(key),
                clock.instant(),
                Optional.empty());
        database.write(Accounts.listening(owner));
        database.write(Sql.of(
                "insert into webhooks select ?, id, ?, ?, ?, ? from players where id = ? for key share",
                webhook.id,
                checked,
                Spelling.of(format),
                webhook.secret,
                webhook.createdAt,
                owner.value()));
        return webhook;
    }

    /** Oldest first. */
    public List<Listed> of(PlayerId owner, Optional<Cursor> after, int limit) {
        Cursor cursor = after.orElse(Cursor.EARLIEST);
        Sql sql = Sql.of(
                "select * from webhooks where player_id = ? and (created_at, id::text) > (?, ?) order by created_at, id::text limit ?",
                owner.value(),
                cursor.time(),
                cursor.id(),
                limit);
        return Lists.map(
                database.query(sql, Webhooks::read), webhook -> new Listed(webhook, deliveries.health(webhook.id)));
    }

    /** One call of each of a player's URLs for each of their notices. Of two webhooks with one URL, the newer makes it. */
    @Override
    public List<Deliveries.Row> deliveries(List<NumberedNotice> notices, Instant now) {
        Map<UUID, List<NumberedNotice>> byPlayer = notices.stream()
                .collect(Collectors.groupingBy(notice -> notice.player().value()));
        Object players = byPlayer.keySet().stream().map(UUID::toString).toArray(String[]::new);
        Sql hooks = Sql.of("""
        select distinct on (player_id, url) id, player_id, greatest(not_before, ?) as due_at
        from (select * from webhooks where player_id = any(array(select unnest(?::uuid[]))) and disabled is null for key share) w
        order by player_id, url, created_at desc""", now, players);
        return database
                .query(hooks, row -> {
                    UUID id = row.getObject("id", UUID.class);
                    Instant due = Database.time(row, "due_at");
                    return Lists.map(
                            byPlayer.getOrDefault(row.getObject("player_id", UUID.class), List.of()),
                            notice -> new Deliveries.Row(
                                    UUID.randomUUID(),
                                    notice.player().value(),
                                    id,
                                    Spelling.of(Delivery.Kind.NOTICE),
                                    notice.number(),
                                    null,
                                    now,
                                    due));
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Of all the player's webhooks with that URL, so that the receiver can check a call with any of them. */
    List<String> secrets(PlayerId owner, String url) {
        return database.query(
                Sql.of(
                        "select secret from webhooks where player_id = ? and url = ? order by created_at desc",
                        owner.value(),
                        url),
                row -> row.getString(1));
    }

    void disable(PlayerId owner, String url, String why) {
        database.write(
                Sql.of("update webhooks set disabled = ? where player_id = ? and url = ?", why, owner.value(), url));
    }

    void postpone(UUID id, Instant until) {
        database.write(Sql.of("update webhooks set not_before = ? where id = ?", until, id));
        deliveries.postpone(id, until);
    }

    /** Returns whether the player had such a webhook. */
    public boolean remove(PlayerId owner, String id) {
        return database.hasRows(
                Sql.of("delete from webhooks where player_id = ? and id::text = ? returning 1", owner.value(), id));
    }

    Optional<Webhook> find(UUID id) {
        return database.first(Sql.of("select * from webhooks where id = ?", id), Webhooks::read);
    }

    /** Refuses at once what could never be called. A name is not looked up here: the guard is in {@link WebhookCall}. */
    static String checked(String typed, boolean allowPrivate) {
        URI url;
        try {
            url = new URI(typed);
        } catch (URISyntaxException broken) {
            throw new Malformed("url", "Expected a URL such as https://example.org/turnpost.");
        }
        if (!String.valueOf(url.getScheme()).matches("(?i)https?")
                || url.getHost() == null
                || url.getPort() == 0
                || url.getPort() > 65_535) {
            throw new Malformed(
                    "url", "Expected an http or https URL with a host, such as https://example.org/turnpost.");
        }
        if (url.getUserInfo() != null) {
            throw new Malformed("url", "A webhook's URL holds no user or password. Check the signature instead.");
        }
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(url.getHost());
        boolean local = literal == null
                ? url.getHost().matches("(?i)(.*\\.)?localhost\\.?")
                : !PublicAddresses.isPublic(literal);
        if (local && !allowPrivate) {
            throw new Malformed("url", "This server calls only public addresses, and that one is private.");
        }
        return url.toASCIIString();
    }

    private static Webhook read(ResultSet row) throws SQLException {
        return new Webhook(
                row.getObject("id", UUID.class),
                row.getString("url"),
                Codec.of(WebhookFormat.class).read(row.getString("format")),
                row.getString("secret"),
                Database.time(row, "created_at"),
                Optional.ofNullable(row.getString("disabled")));
    }

    @Override
    public Map<String, String> records() {
        return Map.of(
                "webhooks",
                "select (created_at, id) as place, url, lower(format) as format, created_at, disabled from webhooks where player_id = ?");
    }
}
