package dev.turnpost.cli;

import dev.turnpost.players.Passwords;
import dev.turnpost.rules.Words;
import picocli.CommandLine;

@CommandLine.Command(
        name = "reset-password",
        description = "Gives a player a new, random password, prints it, and revokes all of their tokens.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class ResetPassword extends Subcommand {
    @CommandLine.Parameters(paramLabel = "NAME", description = "The player.")
    private String name;

    @Override
    public Integer call() {
        Settings settings = settings();
        try (Attachment attachment = Attachment.toExisting(settings)) {
            String password = new Passwords(Integer.parseInt(settings.get("turnpost.bcrypt-cost")))
                    .reset(attachment.database(), name)
                    .orElseThrow(() -> new Failure("There is no player named " + Words.quoted(name) + "."));
            err().println("Their tokens are revoked. The new password is:");
            out().println(password);
            return 0;
        }
    }
}
