package dev.turnpost.api.tokens;

import dev.turnpost.players.Scope;
import dev.turnpost.players.Token;
import dev.turnpost.players.Tokens;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A token, without its secret.")
public record TokenInfo(
        UUID id,
        @Schema(examples = "laptop") @Nullable String label,
        Instant createdAt,

        @Schema(description = "Whether this request used it.")
        boolean current,

        @Schema(description = "Null if it has every right.") @Nullable
        List<Scope> scopes,

        @Nullable Instant expiresAt,

        @Schema(description = "To within a minute. Null if no use is on record.") @Nullable
        Instant lastUsedAt) {
    static TokenInfo of(Token token, Tokens.Bearer reader) {
        return new TokenInfo(
                token.id,
                token.label,
                token.createdAt,
                token.id.equals(reader.token()),
                token.scopes().orElse(null),
                token.expiresAt,
                token.lastUsedAt);
    }
}
