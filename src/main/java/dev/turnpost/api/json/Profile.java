package dev.turnpost.api.json;

import dev.turnpost.players.Player;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The caller's account.")
public record Profile(
        @Schema(examples = "ada") String name,
        @Schema(examples = "ada@example.org") @Nullable String email,
        Instant createdAt) {
    public static Profile of(Player player) {
        return new Profile(player.name, player.email, player.createdAt);
    }
}
