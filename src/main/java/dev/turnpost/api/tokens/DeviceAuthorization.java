package dev.turnpost.api.tokens;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Show the player `user_code` and `verification_uri`, and keep `device_code` secret.")
public record DeviceAuthorization(
        String device_code,
        @Schema(examples = "WDJB-MJHT") String user_code,
        String verification_uri,

        @Schema(description = "The same page, with the code filled in.")
        String verification_uri_complete,

        @Schema(description = "In seconds.") long expires_in,

        @Schema(description = "The seconds to wait between requests for the token.")
        long interval) {}
