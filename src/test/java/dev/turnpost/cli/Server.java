package dev.turnpost.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.api.Client;
import dev.turnpost.rules.Lists;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The packaged jar as a process of its own, run from a folder outside the checkout. */
public final class Server implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(3);
    public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final AtomicInteger PORTS_GIVEN = new AtomicInteger();

    public final int port;
    public final Process process;
    private final Path folder;
    private final Path log;

    Server(Path folder, int port, Map<String, String> settings, List<String> command) throws IOException {
        this.folder = folder;
        this.port = port;
        this.log = Files.createTempFile(folder, "server", ".log");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("(QUARKUS|TURNPOST)_.*|JAVA_TOOL_OPTIONS"));
        builder.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
        // Making an archive for each of the tests' servers would cost more than it saves.
        builder.environment().put("TURNPOST_QUICK_RESTART", "false");
        builder.environment().putAll(settings);
        this.process = builder.start();
    }

    public static Server launch(Path folder, Map<String, String> settings) throws IOException {
        return new Server(folder, freePort(), settings, java(folder));
    }

    /** With these options for the JVM, in place of those that make it start quickly. */
    public static Server launch(Path folder, int port, Map<String, String> settings, List<String> options)
            throws IOException {
        return new Server(folder, port, settings, java(folder, options));
    }

    /** Settings as a process is given them. */
    public static Map<String, String> environment(Map<String, String> postgres) {
        var settings = new HashMap<String, String>();
        postgres.forEach(
                (name, value) -> settings.put(name.toUpperCase(Locale.ROOT).replace('.', '_'), value));
        return settings;
    }

    /** As an account without privileges, even if the tests run as root. */
    static Server launchAsOrdinaryUser(Path folder, Map<String, String> settings) throws IOException {
        var command = new ArrayList<>(java(folder));
        if (System.getProperty("user.name").equals("root")) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
            command.addAll(0, List.of("setpriv", "--reuid", "nobody", "--regid", "65534", "--clear-groups"));
        }
        return new Server(folder, freePort(), settings, command);
    }

    private static List<String> java(Path folder) throws IOException {
        return java(folder, QUICK_START);
    }

    private static List<String> java(Path folder, List<String> options) throws IOException {
        var jar = folder.resolve("turnpost.jar");
        if (!Files.exists(jar)) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
            Files.copy(Path.of("target/turnpost.jar"), jar);
        }
        var java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.of(List.of(java), options, List.of("-jar", "turnpost.jar"))
                .flatMap(List::stream)
                .toList();
    }

    /**
     * It is below those that the system hands out, one of which might be taken before a server has bound it. Each JVM of the tests begins at
     * a place of its own.
     */
    public static int freePort() throws IOException {
        for (int tried = 0; tried < 1_000; tried++) {
            int port = 20_000 + (int) ((ProcessHandle.current().pid() * 500 + PORTS_GIVEN.getAndIncrement()) % 12_007);
            try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            } catch (BindException taken) {
                // The next may be free.
            }
        }
        throw new BindException("No port is free");
    }

    public Client ready() throws IOException {
        await().pollInterval(Duration.ofMillis(25))
                .atMost(PATIENCE)
                .until(() -> !process.isAlive() || output().contains("Listening on"));
        assertThat(process.isAlive()).as(output()).isTrue();
        return Client.anonymous(port);
    }

    /** Asserts that it gives up with one line and a status that is not zero, and returns the line. */
    String complaint() throws IOException {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        assertThat(process.exitValue()).isNotZero();
        assertThat(output().lines()).hasSize(1);
        return output();
    }

    public String output() throws IOException {
        return Files.readString(log);
    }

    /** The PostgreSQL that the data directory names, while it lives. */
    public Optional<ProcessHandle> postgres() throws IOException {
        var file = folder.resolve("data/postgres/cluster/postmaster.pid");
        return Files.exists(file)
                ? ProcessHandle.of(Long.parseLong(Files.readAllLines(file).get(0)))
                : Optional.empty();
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        var all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        all.forEach(ProcessHandle::destroy);
        await().atMost(PATIENCE)
                .until(() -> all.stream()
                        .noneMatch(
                                each -> each.isAlive() && each.info().command().isPresent()));
    }

    /** Runs one of the jar's other commands to its end, asserts that it succeeds, and returns what it printed. */
    public static String run(Path folder, Map<String, String> settings, String... arguments) throws IOException {
        var command = new Server(folder, 0, settings, Lists.concat(java(folder), List.of(arguments)));
        await().atMost(PATIENCE).until(() -> !command.process.isAlive());
        assertThat(command.process.exitValue()).as(command.output()).isZero();
        return command.output();
    }
}
