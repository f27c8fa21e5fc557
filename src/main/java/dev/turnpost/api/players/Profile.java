package dev.turnpost.api.players;

import dev.turnpost.clocks.Vacations;
import dev.turnpost.players.MailChoice;
import dev.turnpost.players.Player;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The caller's account.")
public record Profile(
        @Schema(examples = "ada") String name,
        @Schema(examples = "ada@example.org") @Nullable String email,

        @Schema(description = "Whether the mailed link has been followed. Only then is other mail sent.")
        boolean emailConfirmed,

        @Schema(
                description =
                        "Where a link to reset the password goes: the last confirmed address that was given at sign-up or with `currentPassword`.")
        @Nullable
        String resetEmail,

        @Schema(
                description =
                        "Whether mail to the address has bounced, so that notices are not sent there. Setting the address again resumes them.")
        boolean emailBounced,

        MailChoice mail,

        @Schema(
                description = "For deadlines in letters, and the daily digest. Null stands for UTC.",
                examples = "Europe/Warsaw")
        @Nullable
        String timeZone,

        Vacation vacation,
        Instant createdAt,

        @Schema(description = "Whether the routes under `/operator` are open to them.")
        boolean operator,

        @Schema(description = "Whether it is marked as a program's.")
        boolean program) {
    public static Profile of(Player player, Vacations.Standing standing) {
        return new Profile(
                player.name,
                player.email,
                player.confirmed,
                player.resetEmail,
                player.bounced,
                player.mail,
                player.timeZone,
                Vacation.of(standing),
                player.createdAt,
                player.operator,
                player.program);
    }
}
