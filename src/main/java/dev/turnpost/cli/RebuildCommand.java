package dev.turnpost.cli;

import dev.turnpost.journal.Rebuild;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine;

@CommandLine.Command(
        name = "rebuild",
        description =
                "Makes every read model and snapshot again from the log. It is safe while the server runs, and sends no notice.")
final class RebuildCommand extends Subcommand {
    @Override
    public Integer call() {
        StartupSettings settings = settings();
        try (CliDatabase connected = CliDatabase.toExisting(settings)) {
            Rebuild rebuild = connected.rebuild(settings, catalogue());
            LongAdder withoutGame = new LongAdder();
            List<String> failures;
            long seen;
            try (ProgressBar bar = ProgressBars.of("rebuild", rebuild.matches(), err())) {
                failures = rebuild.run(bar::step, id -> withoutGame.increment());
                seen = bar.getCurrent();
            }
            failures.forEach(err()::println);
            out().println("Matches rebuilt: " + (seen - failures.size() - withoutGame.sum()) + " of " + seen + ".");
            if (withoutGame.sum() > 0) {
                out().println("Left as they are, since their games are not loaded: " + withoutGame + ".");
            }
            return failures.isEmpty() ? 0 : 1;
        }
    }
}
