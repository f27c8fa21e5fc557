package dev.turnpost.api.tokens;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A program's request for the token that a player may have approved.")
public record DeviceTokenRequest(
        @Schema(examples = DeviceFlowRoutes.GRANT_TYPE) String grant_type,
        String device_code,

        @Schema(description = "It is not looked at.") @Nullable
        String client_id) {}
