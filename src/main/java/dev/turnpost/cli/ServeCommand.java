package dev.turnpost.cli;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.db.Worker;
import dev.turnpost.db.embedded.CannotStart;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import io.quarkus.runtime.Quarkus;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Level;
import org.jboss.logmanager.LogContext;
import picocli.CommandLine;

@CommandLine.Command(
        name = "turnpost",
        mixinStandardHelpOptions = true,
        versionProvider = ServeCommand.Version.class,
        description = "Serves turn-based games over HTTP, until it is stopped.",
        footerHeading = "%nSettings, from the environment:%n",
        footer = {
            "  QUARKUS_HTTP_HOST, QUARKUS_HTTP_PORT   Where to listen (127.0.0.1, 8080).",
            "  TURNPOST_DATA_DIR                      The embedded database's files (./data).",
            "  QUARKUS_DATASOURCE_JDBC_URL,",
            "    ..._USERNAME, ..._PASSWORD           Use this PostgreSQL instead.",
            "  TURNPOST_GAMES_DIR                     A folder of jars with more games (none).",
            "  TURNPOST_PUBLIC_URL                    For links in mail and webhooks.",
            "  QUARKUS_MAILER_*, TURNPOST_IMAP_*      Mail out, and replies in (off)."
        })
final class ServeCommand implements Callable<Integer> {
    /** A test keeps this up to date. */
    static final String LAST_MIGRATION = "V16__packed_states.sql";

    private static final String EVENT_LOOPS = "quarkus.http.io-threads";

    final StartupSettings settings;

    ServeCommand(StartupSettings settings) {
        this.settings = settings;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Turnpost " + new StartupSettings(Map.of()).get("turnpost.build")};
        }
    }

    @Override
    public Integer call() {

        Preflight.checkPort(settings.address());
        Preflight.checkMail(settings);
        Preflight.checkNumbers(settings);
        // A start that fails before logging is set up prints whatever was logged until then.
        LogContext.getLogContext().getLogger("org.hibernate").setLevel(Level.WARNING);
        // On two cores a second event loop only competes with the threads that write and answer.
        if (Runtime.getRuntime().availableProcessors() <= 2
                && settings.find(EVENT_LOOPS).isEmpty()) {
            System.setProperty(EVENT_LOOPS, "1");
        }
        // The JVM halts when its shutdown hooks return, so one waits for Quarkus and then PostgreSQL to stop.
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        try (EmbeddedPostgres postgres = settings.find(StartupSettings.URL).isEmpty() ? embedded() : null) {
            Runtime.getRuntime().addShutdownHook(new Thread(stopped.copy()::join));
            Map<String, String> embedded = postgres == null ? Map.of() : postgres.settings();
            List<String> applied = Preflight.checkDatabase(
                    postgres == null ? settings::find : name -> Optional.ofNullable(embedded.get(name)), true);
            embedded.forEach(System::setProperty);
            if (applied.contains(LAST_MIGRATION)) {
                // Finding that there is nothing to do would take Flyway a tenth of the start.
                System.setProperty("quarkus.flyway.active", "false");
            }
            return serve();
        } finally {
            stopped.complete(true);
        }
    }

    private EmbeddedPostgres embedded() {
        Worker.daemons("framework-setup")
                .newThread(ServeCommand::setUpFramework)
                .start();
        return EmbeddedPostgres.start(Path.of(settings.get("turnpost.data-dir")), settings.find("turnpost.postgres"));
    }

    /** The part of Quarkus's start that needs no settings, done while PostgreSQL starts. */
    private static void setUpFramework() {
        try {
            Class.forName("io.quarkus.runner.ApplicationImpl");
        } catch (ClassNotFoundException notPackaged) {
            // The start then does it.
        }
    }

    private static int serve() {

        AtomicInteger status = new AtomicInteger();
        AtomicReference<Throwable> fault = new AtomicReference<>();
        // SmallRye would spend a sixth of the start on a document that DocumentRoute serves in its place, so it is to
        // find none.
        OpenApiConstants.classLoader = ClassLoader.getPlatformClassLoader();
        ClassArchive.makeSoon();
        Quarkus.run(null, (code, failure) -> {
            status.set(code);
            fault.set(failure);
        });
        Throwable cause = fault.get();
        if (cause != null) {
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new CannotStart(
                    "The server cannot start: " + requireNonNullElse(cause.getMessage(), cause.toString()));
        }
        ClassArchive.make();
        return status.get();
    }
}
