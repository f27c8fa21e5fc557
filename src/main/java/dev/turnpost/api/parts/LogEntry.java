package dev.turnpost.api.parts;

import dev.turnpost.match.log.Actor;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One accepted command with all that followed from it.")
public record LogEntry(
        @Schema(examples = "3") int version,
        Instant at,

        @Schema(description = "Null when the command was no seat's.", examples = "1") @Nullable
        Integer seat,

        Actor by,

        @Schema(description = "The command in notation.", examples = "place-peasant d1 e2")
        String text,

        @Schema(
                description =
                        "One of the game's commands, or one that every match has, such as `join`, `resign` or `time-out`.",
                type = SchemaType.OBJECT,
                examples = "{\"type\": \"place-peasant\", \"cell\": \"d1\", \"second\": \"e2\"}")
        Object command,

        @Schema(
                description = "Each has a `type`, a sentence as `text`, and fields of its own.",
                examples =
                        "[{\"type\": \"piece-placed\", \"text\": \"A peasant settles on d1.\", \"seat\": 1, \"piece\": \"peasant\", \"cell\": \"d1\"}]")
        List<Object> events) {
    public static LogEntry of(SeenEntry entry) {
        return new LogEntry(
                entry.version(),
                entry.at(),
                entry.seat().map(Seat::number).orElse(null),
                entry.by(),
                Notation.print(entry.command()),
                Codec.json(entry.command()),
                entry.events());
    }
}
