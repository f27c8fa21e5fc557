package dev.turnpost.api.tokens;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "An error in the form that OAuth libraries expect.")
public record OAuthError(
        @Schema(examples = "authorization_pending") String error,

        @Schema(examples = "The player has not answered yet.")
        String error_description) {}
