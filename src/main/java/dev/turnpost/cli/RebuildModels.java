package dev.turnpost.cli;

import dev.turnpost.play.Rebuild;
import dev.turnpost.rules.Catalogue;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;

@CommandLine.Command(
        name = "rebuild",
        description =
                "Makes every read model and snapshot again from the log. It is safe while the server runs, and sends no notice.")
final class RebuildModels extends Subcommand {
    @Override
    public Integer call() {
        Settings settings = settings();
        try (Attachment attachment = Attachment.toExisting(settings)) {
            Rebuild rebuild = new Rebuild(attachment.database(), Catalogue.installed(), settings.get("turnpost.build"));
            List<String> failures;
            long seen;
            try (ProgressBar bar = Progress.of("rebuild", rebuild.matches(), err())) {
                failures = rebuild.run(bar::step);
                seen = bar.getCurrent();
            }
            failures.forEach(err()::println);
            out().println("Matches rebuilt: " + (seen - failures.size()) + " of " + seen + ".");
            return failures.isEmpty() ? 0 : 1;
        }
    }
}
