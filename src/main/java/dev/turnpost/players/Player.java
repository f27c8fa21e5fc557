package dev.turnpost.players;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.rules.Words;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "players")
public class Player extends PanacheEntityBase {
    @Id
    public UUID id;

    public String name;
    public String nameKey;
    /** Empty for an account that was made by mail, until it asks for a reset. */
    public String passwordHash;

    public @Nullable String email;

    /** Whether the player has followed a link that was sent to that address. */
    public boolean confirmed;

    /** Whether that address was given at sign-up or with the password, and not with a token alone. */
    public boolean emailVouched;

    /** Where a link to reset the password goes: the last confirmed address that was vouched for. */
    public @Nullable String resetEmail;

    /** Whether mail to that address has bounced for good, so that notices are not sent there. */
    public boolean bounced;

    public @Nullable String timeZone;

    @Enumerated(EnumType.STRING)
    public MailChoice mail;

    public Instant createdAt;

    public boolean operator;

    /** Whether its owner has said that a program plays on it. */
    public boolean program;

    /** The operator's reason, while the account is suspended. */
    public @Nullable String suspended;

    /** A refusal if there is none. */
    public static Player called(String name) {
        return named(name)
                .orElseThrow(
                        () -> new Refusal(ErrorCode.NOT_FOUND, "There is no player named " + Words.quoted(name) + "."));
    }

    /** What to tell them, if they are. */
    public Optional<String> suspension() {
        return Optional.ofNullable(suspended)
                .map(reason -> "The server's operator has suspended this account: " + reason);
    }

    public static Optional<Player> named(String name) {
        return find("nameKey", Names.key(name)).firstResultOptional();
    }

    /** After the address has been confirmed, changed or vouched for. */
    void updateResetEmail() {
        if (emailVouched) {
            resetEmail = confirmed ? email : null;
        }
    }

    /** Takes back an address that a stolen token may have set, since letters there can be answered. */
    void returnToResetEmail() {
        if (!emailVouched && resetEmail != null) {
            email = resetEmail;
            bounced = false;
            confirmed = true;
            emailVouched = true;
        }
    }

    public ZoneId zone() {
        return timeZone == null ? TimeText.UTC : ZoneId.of(timeZone);
    }

    public PlayerId playerId() {
        return new PlayerId(id);
    }
}
