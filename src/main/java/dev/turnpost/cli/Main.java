package dev.turnpost.cli;

import dev.turnpost.match.Refusal;
import dev.turnpost.store.Database;
import dev.turnpost.store.embedded.CannotStart;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;

@QuarkusMain
public final class Main {
    public static void main(String[] arguments) {
        // The JDBC driver logs before Quarkus starts, and the first use fixes the log manager.
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        // Quarkus would answer a broken URL with a bare 400. The API makes the same check, and says what is wrong.
        System.setProperty("vertx.disableURIValidation", "true");
        System.exit(commandLine(Map.of(), arguments.length > 0).execute(arguments));
    }

    /** Reading the subcommands takes time that a plain start is spared. */
    static CommandLine commandLine(Map<String, String> settings, boolean withSubcommands) {
        CommandLine serve = new CommandLine(new Serve(new Settings(settings)));
        if (withSubcommands) {
            Stream.of(
                            Verify.class,
                            Replay.class,
                            Simulate.class,
                            RebuildModels.class,
                            BackUp.class,
                            Restore.class,
                            ResetPassword.class)
                    .forEach(serve::addSubcommand);
        }
        return serve.setParameterExceptionHandler((fault, arguments) -> {
                    CommandLine command = fault.getCommandLine();
                    command.getErr().println("turnpost: " + fault.getMessage());
                    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
                    return command.getCommandSpec().exitCodeOnInvalidInput();
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    boolean outage = Database.isOutage(failure);
                    if (!(outage
                            || failure instanceof CannotStart
                            || failure instanceof Failure
                            || failure instanceof Refusal)) {
                        throw failure;
                    }
                    command.getErr()
                            .println("turnpost: "
                                    + (outage ? "The database cannot be reached. Try again." : failure.getMessage()));
                    return 1;
                });
    }
}
