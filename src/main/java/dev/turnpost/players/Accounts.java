package dev.turnpost.players;

import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.hibernate.exception.ConstraintViolationException;

/** Signing up, signing in and changing an account. Bcrypt is slow on purpose, so it runs outside transactions. */
@Singleton
public final class Accounts {
    private static final Pattern ADDRESS =
            Pattern.compile("[^\\p{C}\\p{Z}@<>()\\[\\]\\\\\",;:]+@[\\p{L}\\p{M}\\p{N}-]+(\\.[\\p{L}\\p{M}\\p{N}-]+)*");

    private final Tokens tokens;
    private final Passwords passwords;
    private final Clock clock;

    private final SignUpGate gate;

    Accounts(Tokens tokens, Passwords passwords, SignUpGate gate, Clock clock) {
        this.gate = gate;
        this.passwords = passwords;
        this.tokens = tokens;
        this.clock = clock;
    }

    /** Returns the new player's first token. */
    public Tokens.Issued signUp(String name, String password, Optional<String> email, Optional<String> invitation) {
        gate.check(invitation);
        Player player = newPlayer(name, email);
        player.passwordHash = passwords.hash(password);
        return create(player, invitation, () -> tokens.issue(player.playerId(), Optional.empty()));
    }

    /** For somebody who has shown that the address is theirs. They have no password and no token. */
    public Player signUpByMail(String name, String email, Optional<String> invitation) {
        Player player = newPlayer(name, Optional.of(email));
        player.passwordHash = "";
        player.confirmed = true;
        player.updateResetEmail();
        return create(player, invitation, () -> player);
    }

    private Player newPlayer(String name, Optional<String> email) {
        Names.check(name);
        Player player = new Player();
        player.id = UUID.randomUUID();
        player.name = name;
        player.nameKey = Names.key(name);
        player.email = email.flatMap(Accounts::address).orElse(null);
        player.emailVouched = true;
        player.mail = MailChoice.EVERY_TURN;
        player.createdAt = clock.instant();
        return player;
    }

    private <T> T create(Player player, Optional<String> invitation, Supplier<T> then) {
        return claimingName(player.name, () -> {
            gate.pass(invitation);
            player.persistAndFlush();
            return then.get();
        });
    }

    /** Runs a transaction that flushes a player with that name. */
    static <T> T claimingName(String name, Supplier<T> work) {
        try {
            return Transactions.call(work);
        } catch (ConstraintViolationException e) {
            throw "players_name_key".equals(e.getConstraintName())
                    ? new Refusal(ErrorCode.NAME_TAKEN, "The name " + Words.quoted(name) + " is taken.")
                    : e;
        }
    }

    public Tokens.Issued signIn(String name, String password, Optional<String> label) {
        Player player = Player.named(name)
                .filter(found -> passwords.matches(password, found.passwordHash))
                .orElseThrow(() -> new Refusal(ErrorCode.UNAUTHENTICATED, "The name or the password is wrong."));
        return Transactions.call(() -> {
            // The lock keeps a suspension from missing this token.
            Player.<Player>findByIdOptional(player.id, LockModeType.PESSIMISTIC_READ)
                    .orElseThrow(Accounts::gone)
                    .suspension()
                    .ifPresent(why -> {
                        throw new Refusal(ErrorCode.SUSPENDED, why);
                    });
            return tokens.issue(player.playerId(), label);
        });
    }

    public Player profile(PlayerId id) {
        return Player.<Player>findByIdOptional(id.value()).orElseThrow(Accounts::gone);
    }

    /** For a request that was let in just before its account was deleted. */
    private static Refusal gone() {
        return new Refusal(ErrorCode.UNAUTHENTICATED, "This account has been deleted.");
    }

    /**
     * What to change in an account.
     *
     * @param email empty text removes the address
     * @param currentPassword proof that the caller has more than a token, which a new password needs
     */
    public record Changes(
            Optional<String> email,
            Optional<String> password,
            Optional<String> currentPassword,
            Optional<MailChoice> mail,
            Optional<String> timeZone,
            Optional<Boolean> program) {}

    /**
     * A new password revokes every token but the one in use.
     *
     * @param addressGiven is told, within the transaction, of the account and of any confirmed address that it no longer has
     */
    public Player update(Tokens.Bearer bearer, Changes changes, BiConsumer<Player, Optional<String>> addressGiven) {
        Optional<String> address = changes.email.flatMap(Accounts::address);
        if (changes.password.isPresent() && changes.currentPassword.isEmpty()) {
            throw new Malformed("currentPassword", "To change the password, give the current one too.");
        }
        if (changes.currentPassword.isPresent()
                && !passwords.matches(changes.currentPassword.get(), profile(bearer.player()).passwordHash)) {
            throw new Refusal(ErrorCode.WRONG_PASSWORD, "The current password is wrong.");
        }
        Optional<String> zone = changes.timeZone.map(Accounts::zone);
        Optional<String> hash = changes.password.map(passwords::hash);
        return Transactions.call(() -> {
            Player player = Player.<Player>findByIdOptional(bearer.player().value(), LockModeType.PESSIMISTIC_WRITE)
                    .orElseThrow(Accounts::gone);

            if (changes.email.isPresent()) {
                boolean same = address.equals(Optional.ofNullable(player.email));
                Optional<String> former = Optional.ofNullable(player.email).filter(old -> player.confirmed && !same);
                player.confirmed &= same;
                player.bounced = false;
                player.email = address.orElse(null);
                player.emailVouched = changes.currentPassword.isPresent() || (same && player.emailVouched);
                player.updateResetEmail();
                addressGiven.accept(player, former);
            }
            changes.mail.ifPresent(choice -> player.mail = choice);
            zone.ifPresent(name -> player.timeZone = name);
            changes.program.ifPresent(isOne -> player.program = isOne);
            if (hash.isPresent()) {
                player.passwordHash = hash.get();
                tokens.revokeOthers(bearer);
            }
            return player;
        });
    }

    /** Notes that mail to that address bounces, or has got through again, if it is still the player's. */
    public void markBounced(PlayerId id, String address, boolean bounced) {
        Transactions.run(() ->
                Player.update("bounced = ?1 where id = ?2 and lower(email) = lower(?3)", bounced, id.value(), address));
    }

    public static boolean isAddress(String text) {
        return text.length() <= 254 && ADDRESS.matcher(text).matches();
    }

    private static String zone(String typed) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(typed.strip().replace(' ', '_')::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> new Malformed(
                        "timeZone",
                        "Expected the name of a time zone, such as Europe/Warsaw, but found " + Words.quoted(typed)
                                + "."));
    }

    private static Optional<String> address(String typed) {
        String address = typed.strip();
        if (!address.isEmpty() && !ADDRESS.matcher(address).matches()) {
            throw new Malformed("email", "Expected one address, such as ada@example.org.");
        }
        return address.isEmpty() ? Optional.empty() : Optional.of(address);
    }

    /** Notes that the player follows their notices by a stream, a held request, a webhook or a plan. */
    public static Sql listening(PlayerId player) {
        return Sql.of("update players set listening = true where id = ?", player.value());
    }
}
