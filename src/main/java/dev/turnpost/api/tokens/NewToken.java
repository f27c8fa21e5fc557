package dev.turnpost.api.tokens;

import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A token that has just been made.")
public record NewToken(
        UUID id,
        @Schema(description = "Shown only this once.") String token) {}
