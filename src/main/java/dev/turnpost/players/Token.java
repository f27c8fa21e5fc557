package dev.turnpost.players;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A bearer token. Only its hash is kept; it is 256 random bits, so a fast hash is enough. */
@Entity
@Table(name = "tokens")
public class Token extends PanacheEntityBase {
    @Id
    public UUID id;

    public UUID playerId;
    public String hash;
    public @Nullable String label;
    public Instant createdAt;

    /** Null if it has every right. */
    @Nullable
    List<String> scopes;

    public @Nullable Instant expiresAt;
    public @Nullable Instant lastUsedAt;

    public Optional<List<Scope>> scopes() {
        return Optional.ofNullable(scopes).map(Scope::read);
    }

    boolean holdsAt(Instant now) {
        return expiresAt == null || expiresAt.isAfter(now);
    }
}
