package dev.turnpost.api.players;

import dev.turnpost.players.MailChoice;
import dev.turnpost.rules.codec.Range;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What to change in an account. A field that is absent or null stays as it is.")
public record ProfileChange(
        @Schema(
                description = "An empty string removes the address. One that is not confirmed is mailed a link.",
                examples = "ada@example.org")
        @Range(max = 254)
        @Nullable
        String email,

        @Schema(description = "A new password. It revokes every token but the one in use.")
        @Range(min = 8, max = 1024)
        @Nullable
        String password,

        @Schema(
                description =
                        "Required with `password`. With `email`, it makes that the address for password resets too.")
        @Range(max = 1024)
        @Nullable
        String currentPassword,

        @Schema(description = "How much mail to send about your matches.") @Nullable
        MailChoice mail,

        @Schema(description = "A name from the IANA time zone database.", examples = "Europe/Warsaw")
        @Range(max = 64)
        @Nullable
        String timeZone,

        @Schema(description = "Whether a program plays on this account. Everybody is then shown so.") @Nullable
        Boolean program) {}
