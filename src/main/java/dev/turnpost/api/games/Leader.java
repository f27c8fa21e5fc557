package dev.turnpost.api.games;

import dev.turnpost.match.Rating;
import dev.turnpost.ratings.Ratings;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A line of a leaderboard.")
public record Leader(
        @Schema(description = "From 1. Equal ratings share one.", examples = "1")
        int rank,

        @Schema(examples = "ada") String player,
        @Schema(examples = "1662") int rating,
        @Schema(examples = "290") int deviation,
        boolean provisional,
        int ratedMatches,

        @Schema(description = "Whether the account is marked as a program's.")
        boolean program) {

    public static Leader of(Ratings.Ranked row) {
        Rating rating = row.rating();
        return new Leader(
                row.rank(),
                row.name(),
                rating.value(),
                rating.deviation(),
                rating.isProvisional(),
                rating.matches(),
                row.program());
    }
}
