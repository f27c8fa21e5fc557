package dev.turnpost.api.tokens;

import dev.turnpost.players.Scope;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Range;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A request for a narrow token.")
public record TokenRequest(
        @Schema(description = "What it is for.", examples = "my bot") @Range(min = 1, max = 120)
        String label,

        @Schema(examples = "[\"read\", \"play\"]") @Range(min = 1, max = 8)
        List<Scope> scopes,

        @Schema(description = "Without it, the token lasts until it is revoked.") @Nullable
        Instant expiresAt) {
    private static final Instant LATEST = Instant.parse("9999-12-31T23:59:59Z");

    Optional<Instant> expiry() {
        if (expiresAt != null && expiresAt.isAfter(LATEST)) {
            throw new Malformed("expiresAt", "Expected a year of four digits. Leave it out for a token that lasts.");
        }
        return Optional.ofNullable(expiresAt);
    }
}
