package dev.turnpost.api.tokens;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A narrow token, which lasts until it is revoked.")
public record DeviceToken(
        String access_token,
        @Schema(examples = "Bearer") String token_type,
        @Schema(examples = "read play") String scope) {}
