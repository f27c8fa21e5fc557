package dev.turnpost.api.parts;

import dev.turnpost.rules.Sight;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A command that would be accepted.")
public record LegalCommand(
        @Schema(examples = "place-peasant d1") String text,

        @Schema(type = SchemaType.OBJECT, examples = "{\"type\": \"place-peasant\", \"cell\": \"d1\"}")
        Object command,

        @Schema(
                description = "The ids of the parts of `board.svg` that choose it, in order.",
                examples = "[\"supply-peasant\", \"cell-d1\"]")
        List<String> clicks) {
    public static LegalCommand of(Sight.Choice choice) {
        return new LegalCommand(Notation.print(choice.command()), Codec.json(choice.command()), choice.clicks());
    }
}
