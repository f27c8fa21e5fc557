package dev.turnpost.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Room;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.proposals.OpenProposals;
import dev.turnpost.match.seating.Attendance;
import dev.turnpost.match.time.GameTimer;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Codec;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folded match as bytes, secrets and all. Only the build that packed one reads it. */
@Singleton
public final class PackedMatches {
    private final Catalogue catalogue;
    private final String build;
    private final Stamp stamp;

    /** It stands first, and keeps this form in every build. */
    record Stamp(long build) {}

    record State(
            int version,
            int firstRevision,
            Instant createdAt,
            Instant updatedAt,
            Room room,
            Attendance attendance,
            List<SeatProgress> progress,
            Optional<GameTimer> timer,
            OpenProposals proposals,
            int earliestTakeback) {}

    public PackedMatches(Catalogue catalogue, JournalSettings settings) {
        this.catalogue = catalogue;
        // A jar's next edition may fold the same events into another state.
        this.build = settings.build()
                + catalogue.all().stream()
                        .flatMap(game ->
                                game instanceof ForeignGame foreign ? Stream.of(foreign.edition()) : Stream.empty())
                        .reduce((some, more) -> Sha256.hex(some + more))
                        .map(editions -> " " + editions.substring(0, 12))
                        .orElse("");
        this.stamp = new Stamp(ByteBuffer.wrap(Sha256.of(build.getBytes(UTF_8))).getLong());
    }

    String build() {
        return build;
    }

    public byte[] pack(Match match) {
        State state = new State(
                match.version(),
                match.firstRevision(),
                match.createdAt(),
                match.updatedAt(),
                match.room(),
                match.attendance(),
                match.progress(),
                match.timer(),
                match.proposals(),
                match.earliestTakeback());
        return Codec.packed(stamp, state, match.position().state());
    }

    /** Empty if the bytes are another build's, or damaged: the log can give the same match. */
    public Optional<Match> unpack(MatchId id, byte[] packed) {
        ByteBuffer bytes = ByteBuffer.wrap(packed);
        try {
            if (!Codec.of(Stamp.class).unpack(bytes).equals(stamp)) {
                return Optional.empty();
            }
            State state = Codec.of(State.class).unpack(bytes);
            return Optional.of(new Match(
                    id,
                    state.version,
                    state.firstRevision,
                    state.createdAt,
                    state.updatedAt,
                    state.room,
                    state.attendance,
                    state.progress,
                    state.timer,
                    state.proposals,
                    state.earliestTakeback,
                    Position.unpack(catalogue.get(state.room.terms().game()), bytes)));
        } catch (RuntimeException damaged) {
            return Optional.empty();
        }
    }
}
