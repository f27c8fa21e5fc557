package dev.turnpost.players;

import dev.turnpost.rules.Sha256;
import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import org.eclipse.microprofile.config.inject.ConfigProperty;

@Singleton
final class Passwords {
    private final int cost;

    Passwords(@ConfigProperty(name = "turnpost.bcrypt-cost") int cost) {
        this.cost = cost;
    }

    String hash(String password) {
        return BcryptUtil.bcryptHash(digest(password), cost);
    }

    boolean matches(String password, String hash) {
        return BcryptUtil.matches(digest(password), hash);
    }

    /** Bcrypt ignores what follows 72 bytes, so it is given a digest. Keyboards differ in how they compose accents. */
    private static String digest(String password) {
        return Sha256.hex(Normalizer.normalize(password, Normalizer.Form.NFC));
    }
}
