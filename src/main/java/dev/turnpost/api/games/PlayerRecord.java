package dev.turnpost.api.games;

import dev.turnpost.api.tournaments.TournamentSummary;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What anybody may know of a player.")
public record PlayerRecord(
        @Schema(examples = "ada") String name,
        Instant createdAt,

        @Schema(description = "Those in which they have finished a match.")
        List<GameRecord> games,

        @Schema(description = "The latest 50 public ones that they have won.")
        List<TournamentSummary> tournamentWins,

        @Schema(description = "Whether the account is marked as a program's.")
        boolean program) {}
