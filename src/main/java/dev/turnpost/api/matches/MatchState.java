package dev.turnpost.api.matches;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.Status;
import dev.turnpost.match.Visibility;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A match at one version, as the caller may see it.")
public record MatchState(
        @Schema(examples = "k3v9x2m7q0c4t8hd") String id,
        String game,
        @Schema(examples = "Sunday match") String title,
        Status status,

        @Schema(description = "The number of entries in the log.", examples = "4")
        int version,

        @Schema(description = "The caller's seat; null for a spectator.", examples = "1") @Nullable
        Integer you,

        List<SeatInfo> seats,
        @Schema(examples = "ada") @Nullable String host,
        Visibility visibility,
        boolean autoStart,

        @Schema(description = "Whether it moves ratings. Once it is finished, whether it has.")
        boolean rated,

        @Schema(description = "Whether it came from a file.")
        boolean imported,

        @Nullable ForkSource forkedFrom,

        @Schema(description = "The code for the open seats of a private match. Only its host sees it.") @Nullable
        String invite,

        @Schema(description = "The options, without those that are secret until the end.", type = SchemaType.OBJECT)
        Object options,

        @Nullable ClockTerms clock,

        @Schema(description = "By seat; empty with no clock.")
        List<SeatTime> times,

        @Schema(description = "When the game's own timer runs out, while it has one.") @Nullable
        Instant timer,

        Instant createdAt,
        @Schema(description = "The time of the last entry.") Instant updatedAt,

        @Schema(description = "The SHA-256 of the seed that fixes every roll, in hex.")
        String seedHash,

        @Schema(description = "In hex; null until the match is over.") @Nullable
        String seed,

        @Schema(description = "As the game's schema of the view says; null before the start.", type = SchemaType.OBJECT)
        @Nullable
        Object view,

        @Schema(description = "The open ones.") List<OpenProposal> proposals,
        @Nullable MatchResult result,

        @Schema(description = "By seat, once a rated match is finished.")
        List<SeatRating> ratings,

        @Schema(description = "Whether an operator has taken back what it did to the ratings.")
        boolean ratingStruck,

        HouseRules.OnDecline onDecline,

        @Schema(description = "The terms in sentences, while there is a seat to take.")
        List<String> terms,

        @Schema(description = "Only the host sees them.") List<GuestSeat> guests,

        @Schema(
                description =
                        "What lets spectators into a private match, as `?watch=`. Only its host and players see it.")
        @Nullable
        String watchCode,

        @Schema(description = "The match whose rematch it is.") @Nullable
        String rematchOf,

        @Schema(description = "The end of a pause that all have agreed to, if one was under way at this version.")
        @Nullable
        Instant pausedUntil,

        @Schema(description = "The id of its tournament.") @Nullable
        String tournament,

        @JsonUnwrapped Parts parts) {}
