package dev.turnpost.cli;

import dev.turnpost.db.DatabaseFault;
import dev.turnpost.db.embedded.CannotStart;
import dev.turnpost.gamejars.GameFault;
import dev.turnpost.gamejars.GameJar;
import dev.turnpost.match.Refusal;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;

@QuarkusMain
public final class Main {
    public static void main(String[] arguments) {
        // The JDBC driver logs before Quarkus starts, and the first use fixes the log manager.
        System.setProperty("java.util.logging.manager", "org.jboss.logmanager.LogManager");
        // Quarkus would answer a broken URL with a bare 400. The API makes the same check, and says what is wrong.
        System.setProperty("vertx.disableURIValidation", "true");
        if (arguments.length == 0) {
            ClassArchive.useOrRecord();
        }
        System.exit(commandLine(Map.of(), arguments.length > 0).execute(arguments));
    }

    /** Reading the subcommands takes time that a plain start is spared. */
    static CommandLine commandLine(Map<String, String> settings, boolean withSubcommands) {
        CommandLine serve = new CommandLine(new ServeCommand(new StartupSettings(settings)));
        if (withSubcommands) {
            Stream.of(
                            VerifyCommand.class,
                            ReplayCommand.class,
                            SimulateCommand.class,
                            PlayCommand.class,
                            NewGameCommand.class,
                            CheckGameCommand.class,
                            RebuildCommand.class,
                            RepairCommand.class,
                            BackupCommand.class,
                            RestoreCommand.class,
                            ShardCommand.class,
                            ResetPasswordCommand.class,
                            OperatorCommand.class)
                    .forEach(serve::addSubcommand);
        }
        return serve.setParameterExceptionHandler((fault, arguments) -> {
                    CommandLine command = fault.getCommandLine();
                    command.getErr().println("turnpost: " + fault.getMessage());
                    command.getErr().println("See " + command.getCommandSpec().qualifiedName() + " --help.");
                    return command.getCommandSpec().exitCodeOnInvalidInput();
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Optional<DatabaseFault> fault = DatabaseFault.of(failure);
                    if (!(fault.isPresent()
                            || failure instanceof CannotStart
                            || failure instanceof CommandFailure
                            || failure instanceof GameJar.Unusable
                            || failure instanceof GameFault
                            || failure instanceof Refusal)) {
                        throw failure;
                    }
                    command.getErr()
                            .println("turnpost: "
                                    + fault.map(DatabaseFault::sentence).orElseGet(failure::getMessage));
                    return 1;
                });
    }
}
