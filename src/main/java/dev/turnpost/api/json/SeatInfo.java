package dev.turnpost.api.json;

import dev.turnpost.match.Chair;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A seat and who has it. With neither a player nor a bot it is empty.")
public record SeatInfo(
        @Schema(description = "From 1.", examples = "1") int seat,
        @Schema(examples = "ada") @Nullable String player,

        @Schema(description = "The level of the bot that plays here.", examples = "strong") @Nullable
        String bot,

        @Schema(description = "The player for whom an empty seat is held.") @Nullable
        String invited,

        boolean resigned,

        @Schema(description = "Whether the match waits for this seat.")
        boolean awaited,

        @Schema(description = "Null, since matches have no clocks.") @Nullable
        Instant deadline) {
    public static List<SeatInfo> of(List<Chair> chairs, List<Seat> awaited, Map<PlayerId, String> names) {
        return Seat.all(chairs.size()).stream()
                .map(seat -> {
                    Chair chair = chairs.get(seat.index());
                    return new SeatInfo(
                            seat.number(),
                            chair.player().map(names::get).orElse(null),
                            chair.bot().map(Spelling::of).orElse(null),
                            chair.invitee().map(names::get).orElse(null),
                            chair.resigned(),
                            awaited.contains(seat),
                            null);
                })
                .toList();
    }
}
