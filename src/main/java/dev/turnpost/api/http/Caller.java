package dev.turnpost.api.http;

import dev.turnpost.db.Presumption;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Tokens;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;

/** Who sent this request. */
@RequestScoped
public class Caller {
    /** The name of the security scheme. A route that requires it is refused without a token. */
    public static final String TOKEN = "token";

    private Optional<Tokens.Bearer> bearer = Optional.empty();

    private Optional<String> watchCode = Optional.empty();
    private Optional<Presumption> presumption = Optional.empty();

    void watchWith(Optional<String> code) {
        watchCode = code;
    }

    /** As whom a match is read. Through a spectators' link, everybody is a spectator. */
    public Optional<PlayerId> viewer() {
        return watchCode.map(PlayerId::spectator).or(this::playerIfAny);
    }

    void recognise(Tokens.Bearer known) {
        bearer = Optional.of(known);
    }

    void presume(Presumption unrevoked) {
        presumption = Optional.of(unrevoked);
    }

    /** Empty if the token has been checked, as it always has on a route without {@link ConfirmsToken}. */
    public Optional<Presumption> presumption() {
        return presumption;
    }

    public Tokens.Bearer bearer() {
        return bearer.orElseThrow(Caller::unknown);
    }

    public Optional<Tokens.Bearer> bearerIfAny() {
        return bearer;
    }

    public PlayerId player() {
        return bearer().player();
    }

    public Optional<PlayerId> playerIfAny() {
        return bearer.map(Tokens.Bearer::player);
    }

    static Refusal unknown() {
        return new Refusal(
                ErrorCode.UNAUTHENTICATED,
                "Send a token as \"Authorization: Bearer TOKEN\". POST /api/v1/players or /api/v1/tokens gives you one.");
    }
}
