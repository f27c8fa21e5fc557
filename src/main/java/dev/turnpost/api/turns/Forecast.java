package dev.turnpost.api.turns;

import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.Wording;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Sight;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What would follow beyond a preview, if nothing else changed. Only some games give one.")
public record Forecast(
        @Schema(description = "As in a log entry.") List<Object> events,

        @Schema(description = "The view after them.", type = SchemaType.OBJECT)
        Object view,

        @Schema(description = "Why they stop where they do.", examples = "Then the dice would decide.")
        String outlook) {
    public static Forecast of(Game<?, ?, ?> game, Sight.Outlook outlook, Wording wording) {
        return new Forecast(
                outlook.events().stream()
                        .map(event -> SeenEntry.json(game, event))
                        .map(wording::event)
                        .toList(),
                outlook.view(),
                wording.of(outlook.text()));
    }
}
