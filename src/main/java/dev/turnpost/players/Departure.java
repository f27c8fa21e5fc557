package dev.turnpost.players;

import dev.turnpost.match.PlayerId;
import dev.turnpost.play.Chat;
import dev.turnpost.play.Plans;
import dev.turnpost.play.Referee;
import dev.turnpost.play.Titles;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;

/** Deleting an account. Logs hold only its id, so they stay as they are and still replay. */
@Singleton
public final class Departure {
    private final Referee referee;
    private final Chat chat;
    private final Plans plans;
    private final Titles titles;

    Departure(Referee referee, Chat chat, Plans plans, Titles titles) {
        this.titles = titles;
        this.referee = referee;
        this.chat = chat;
        this.plans = plans;
    }

    /** The account goes only once its matches are settled, so that a request that is cut off can be sent again. */
    public void delete(PlayerId player) {
        clearUp(player);
        QuarkusTransaction.requiringNew().run(() -> Player.deleteById(player.value()));
        titles.forgetNames();
        // For whatever the player's other requests did in the meantime.
        clearUp(player);
    }

    private void clearUp(PlayerId player) {
        referee.withdraw(player);
        chat.forget(player);
        plans.forget(player);
    }
}
