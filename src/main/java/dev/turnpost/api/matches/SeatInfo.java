package dev.turnpost.api.matches;

import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A seat and who has it. It is empty if it has no player, label or bot and is not `deleted`.")
public record SeatInfo(
        @Schema(description = "From 1.", examples = "1") int seat,
        @Schema(examples = "ada") @Nullable String player,

        @Schema(description = "In an imported match, the name that its file gives. It is no account here.") @Nullable
        String label,

        @Schema(description = "The level of the bot that plays here.", examples = "strong") @Nullable
        String bot,

        @Schema(description = "The player for whom an empty seat is held, or to whom a bot's is offered.") @Nullable
        String invited,

        @Schema(description = "Whether it has been given up, by resigning or on time.")
        boolean resigned,

        @Schema(description = "Whether its player has deleted their account.")
        boolean deleted,

        @Schema(description = "Whether the match waits for this seat.")
        boolean awaited,

        @Schema(description = "When its time runs out, bank included, or the game's own timer if that is sooner.")
        @Nullable
        Instant deadline,

        @Schema(
                description =
                        "Why an empty seat with no invitee is not open: it is `closed` until the host changes it, or held for a `guest` with an e-mail address.")
        Chair.@Nullable Hold hold,

        @Schema(
                description =
                        "The version at which its player took it over from a bot. Earlier moves were not theirs. Always null in a list.")
        @Nullable
        Integer substituteSince,

        @Schema(description = "Whether its player's account is marked as a program's.")
        boolean program) {
    public static SeatInfo of(
            Seat seat, Chair chair, MatchTitles.Naming naming, boolean awaited, @Nullable Instant deadline) {
        Map<PlayerId, String> names = naming.names();
        Optional<PlayerId> account = chair.player().filter(player -> !player.isAlias());
        return new SeatInfo(
                seat.number(),
                account.map(names::get).orElse(null),
                chair.player().filter(PlayerId::isAlias).map(names::get).orElse(null),
                chair.bot().map(Spelling::of).orElse(null),
                chair.invitee().map(names::get).orElse(null),
                chair.resigned(),
                account.filter(player -> !names.containsKey(player)).isPresent(),
                awaited,
                deadline,
                chair.hold().orElse(null),
                chair.handovers().map(all -> all.get(all.size() - 1).version()).orElse(null),
                account.filter(naming.programs()::contains).isPresent());
    }
}
