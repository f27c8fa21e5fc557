package dev.turnpost.players;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import java.util.Collection;
import java.util.List;

/** What a narrow token may be allowed. Managing the account is in none of them. */
public enum Scope {
    READ,
    PLAY,
    CHAT,
    MATCHES;

    static List<Scope> read(List<String> stored) {
        return Lists.map(stored, Codec.of(Scope.class)::read);
    }

    /** Each once, in the order above. */
    public static List<String> spelled(Collection<Scope> scopes) {
        return scopes.stream().distinct().sorted().map(Spelling::of).toList();
    }
}
