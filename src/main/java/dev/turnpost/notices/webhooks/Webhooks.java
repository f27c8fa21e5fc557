package dev.turnpost.notices.webhooks;

import dev.turnpost.match.PlayerId;
import dev.turnpost.play.Caps;
import dev.turnpost.readmodels.Mark;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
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
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Players' webhooks. */
@Singleton
public final class Webhooks {
    static final String SECRET_PREFIX = "whsec_";
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final String WITH_HEALTH = """
            select w.*,
                (select count(*) from deliveries where webhook_id = w.id and state = 'pending') as pending,
                (select count(*) from deliveries where webhook_id = w.id and state = 'failed') as failed,
                (select error from deliveries where webhook_id = w.id and error is not null
                    order by created_at desc limit 1) as error
            from webhooks w where player_id = ? and (created_at, id::text) > (?, ?)
            order by created_at, id::text limit ?""";

    private final Database database;
    private final Caps caps;
    private final Clock clock;
    private final boolean allowPrivate;

    public record Webhook(UUID id, String url, WebhookFormat format, String secret, Instant createdAt) {}

    /** With its calls that wait, those that were given up, and why the latest of them failed. */
    public record Listed(Webhook webhook, int pending, int failed, Optional<String> error) {}

    Webhooks(
            Database database,
            Caps caps,
            Clock clock,
            @ConfigProperty(name = "turnpost.webhooks.allow-private") boolean allowPrivate) {
        this.database = database;
        this.caps = caps;
        this.clock = clock;
        this.allowPrivate = allowPrivate;
    }

    public Webhook add(PlayerId owner, String url, WebhookFormat format) {
        String checked = checked(url.strip(), allowPrivate);
        caps.checkWebhooks(database.query(Sql.of("select from webhooks where player_id = ?", owner.value()), row -> 1)
                .size());
        byte[] key = new byte[32];
        RANDOM.nextBytes(key);
        Webhook webhook = new Webhook(
                UUID.randomUUID(),
                checked,
                format,
                SECRET_PREFIX + Base64.getEncoder().encodeToString(key),
                clock.instant());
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
    public List<Listed> of(PlayerId owner, Optional<Mark> after, int limit) {
        Mark mark = after.orElse(Mark.EARLIEST);
        return database.query(
                Sql.of(WITH_HEALTH, owner.value(), mark.time(), mark.id(), limit),
                row -> new Listed(
                        read(row),
                        row.getInt("pending"),
                        row.getInt("failed"),
                        Optional.ofNullable(row.getString("error"))));
    }

    /** Returns whether the player had such a webhook. */
    public boolean remove(PlayerId owner, String id) {
        return database.hasRows(
                Sql.of("delete from webhooks where player_id = ? and id::text = ? returning 1", owner.value(), id));
    }

    Optional<Webhook> find(UUID id) {
        return database.query(Sql.of("select * from webhooks where id = ?", id), Webhooks::read).stream()
                .findAny();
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
                Database.time(row, "created_at"));
    }
}
