package dev.turnpost.api.parts;

import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sight;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Everything that the caller may submit now.")
public record LegalCommands(
        @Schema(description = "Send this as `seen`.", examples = "4")
        int version,

        @Schema(
                description = "What the caller is asked, or why they are not.",
                examples = "Move a piece, or place one or two peasants.")
        String prompt,

        @Schema(description = "Empty unless the caller is awaited.")
        List<LegalCommand> items,

        @Schema(
                description = "The prompt for somebody who clicks on the picture.",
                examples = "Pick a piece to move, or a peasant to place.")
        String clickPrompt) {
    public static LegalCommands of(SeenMatch match, Wording wording) {
        Optional<Sight<?, ?, ?>> sight = match.sightIfAwaited();
        return new LegalCommands(
                match.version(),
                wording.of(match.situation()),
                Lists.map(sight.map(Sight::choices).orElse(List.of()), LegalCommand::of),
                wording.of(sight.flatMap(Sight::clickPrompt).orElseGet(match::situation)));
    }
}
