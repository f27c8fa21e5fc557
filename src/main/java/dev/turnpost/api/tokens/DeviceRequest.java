package dev.turnpost.api.tokens;

import dev.turnpost.players.Scope;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What a program asks of a player.")
public record DeviceRequest(
        @Schema(examples = "WDJB-MJHT") String code,

        @Schema(description = "What the program calls itself. Nothing vouches for it.", examples = "my bot")
        String label,

        List<Scope> scopes,
        Instant expiresAt) {}
