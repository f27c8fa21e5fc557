package dev.turnpost.players;

import dev.turnpost.rules.Sha256;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.text.Normalizer;

final class Passwords {
    private Passwords() {}

    static String hash(String password) {
        return BcryptUtil.bcryptHash(digest(password));
    }

    static boolean matches(String password, String hash) {
        return BcryptUtil.matches(digest(password), hash);
    }

    /** Bcrypt ignores what follows 72 bytes, so it is given a digest. Keyboards differ in how they compose accents. */
    private static String digest(String password) {
        return Sha256.hex(Normalizer.normalize(password, Normalizer.Form.NFC));
    }
}
