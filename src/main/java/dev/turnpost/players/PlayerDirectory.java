package dev.turnpost.players;

import dev.turnpost.match.PlayerId;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns the ids that logs hold into names, and back. */
@Singleton
public final class PlayerDirectory {
    public Optional<PlayerId> named(String name) {
        return Player.named(name).map(Player::playerId);
    }

    public Map<PlayerId, String> names(Collection<PlayerId> players) {
        return namesOf(accounts(players));
    }

    public static Map<PlayerId, String> namesOf(List<Player> accounts) {
        return accounts.stream().collect(Collectors.toMap(Player::playerId, player -> player.name));
    }

    /** Without those that have been deleted. */
    public List<Player> accounts(Collection<PlayerId> players) {
        return Player.list(
                "id in ?1", players.stream().map(PlayerId::value).distinct().toList());
    }

    /** An address without its letter case and its +tag. */
    public static String mailbox(String address) {
        return address.replaceFirst("\\+.*@", "@").toLowerCase(Locale.ROOT);
    }

    /** The account with that confirmed address, or else the oldest whose address differs in its +tag alone. */
    public Optional<Player> withAddress(String address) {
        List<?> found = Player.getEntityManager()
                .createNativeQuery("""
            select * from players where confirmed and lower(regexp_replace(email, '\\+.*@', '@')) = lower(?1)
            order by lower(email) <> lower(?2), created_at limit 1""", Player.class)
                .setParameter(1, mailbox(address))
                .setParameter(2, address)
                .getResultList();
        return found.stream().map(Player.class::cast).findAny();
    }
}
