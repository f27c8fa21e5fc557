package dev.turnpost.players;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Stand-ins for a token that are safe enough in a URL: they only read, soon expire, and die with the token. */
@Singleton
public final class Tickets {
    private static final Duration LIFE = Duration.ofMinutes(10);

    private final Signer signer;
    private final Tokens tokens;
    private final Clock clock;

    public record Issued(String ticket, Instant expiresAt) {}

    Tickets(Signer signer, Tokens tokens, Clock clock) {
        this.tokens = tokens;
        this.signer = signer;
        this.clock = clock;
    }

    public Issued issue(Tokens.Bearer bearer) {
        Instant expires = clock.instant().plus(LIFE).truncatedTo(ChronoUnit.SECONDS);
        return new Issued(signer.issue(Signer.Purpose.TICKET, bearer.token(), expires, ""), expires);
    }

    public Optional<Tokens.Bearer> bearerOf(String ticket) {
        return signer.verify(Signer.Purpose.TICKET, ticket, token -> Optional.of(""))
                .flatMap(tokens::bearerOf);
    }
}
