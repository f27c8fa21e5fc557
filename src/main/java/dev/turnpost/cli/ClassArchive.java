package dev.turnpost.cli;

import com.sun.jna.Function;
import com.sun.jna.Platform;
import com.sun.jna.StringArray;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Sha256;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Most of a start is the loading of classes, which the JVM can map from an archive instead. A jar cannot ask for that, so the server
 * replaces its own process with one that has the option, and the {@link MemoryOptions} with it. The first start of a jar records its classes, and the archive is made from those.
 */
final class ClassArchive {
    /** Marks the second JVM, and names the files without their endings. */
    private static final String STEM = "turnpost.class-archive";

    /** An agent or a port for monitoring must not be started twice, and an operator's own archive is left alone. */
    private static final Pattern HARMLESS_OPTION = Pattern.compile(
            "-X(m[sx]|ss).*|-XX:(?!.*(Shared|Archive|ClassList|Flight)).*|-D(?!com\\.sun\\.management).*");

    private static final Pattern OWN_FILE = Pattern.compile("[0-9a-f]{16}\\.(jsa|list|partial|[0-9]+)");

    private static final Duration TIME_TO_RECORD = Duration.ofMinutes(1);
    private static final Duration TIME_TO_MAKE = Duration.ofMinutes(10);
    private static final AtomicBoolean BEGUN = new AtomicBoolean();

    private ClassArchive() {}

    /** Returns only if this JVM is to go on as it is. */
    static void useOrRecord() {
        Path jar = Path.of(System.getProperty("java.class.path").split(File.pathSeparator, -1)[0]);
        Optional<String[]> arguments = ProcessHandle.current()
                .info()
                .arguments()
                .filter(all -> List.of(all).contains("-jar"));
        if (System.getProperty(STEM) != null
                || File.separatorChar != '/'
                || setting("turnpost.quick-restart", "true").equalsIgnoreCase("false")
                || arguments.isEmpty()
                || !options().stream().allMatch(HARMLESS_OPTION.asMatchPredicate())) {
            return;
        }
        try {
            Path folder = Files.createDirectories(
                    Path.of(setting("turnpost.data-dir", "data"), "classes").toAbsolutePath(),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            List<String> memory = MemoryOptions.forThisJvm(options());
            // An archive fits only the jar, the JVM and the options that made it.
            String name = Sha256.hex(List.of(
                                    jar.toAbsolutePath(),
                                    Files.getLastModifiedTime(jar),
                                    Files.size(jar),
                                    Runtime.version(),
                                    memory,
                                    Lists.filter(options(), option -> option.startsWith("-X")))
                            .toString())
                    .substring(0, 16);
            String stem = folder.resolve(name).toString();
            List<String> added;
            if (Files.exists(Path.of(stem + ".jsa"))) {
                added = List.of("-XX:SharedArchiveFile=" + stem + ".jsa", "-XX:+VerifySharedSpaces", "-Xlog:cds=off");
            } else if (Files.isWritable(folder) && clear(folder, name)) {
                added = List.of("-XX:DumpLoadedClassList=" + recording(stem));
            } else {
                return;
            }
            String[] command = Stream.of(
                            List.of(java(), "-D" + STEM + "=" + stem), memory, added, List.of(arguments.get()))
                    .flatMap(List::stream)
                    .toArray(String[]::new);
            Function.getFunction(Platform.C_LIBRARY_NAME, "execv")
                    .invokeInt(new Object[] {java(), new StringArray(command)});
        } catch (IOException | LinkageError onlySlower) {
            // The start goes on without an archive.
        }
    }

    /** The usual reader takes a tenth of a quick start, so it is used only where there are files for it to read. */
    private static String setting(String name, String otherwise) {
        if (Files.exists(Path.of(".env")) || Files.exists(Path.of("config"))) {
            return new StartupSettings(Map.of()).get(name);
        }
        String variable = name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
        return System.getProperty(name, System.getenv().getOrDefault(variable, otherwise));
    }

    /** Deletes what other jars and earlier tries have left. Returns false, and leaves it, if the archive is being made. */
    static boolean clear(Path folder, String name) throws IOException {
        Path making = folder.resolve(name + ".list");
        if (Files.exists(making)
                && Files.getLastModifiedTime(making)
                        .toInstant()
                        .plus(TIME_TO_MAKE)
                        .isAfter(Instant.now())) {
            return false;
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(
                            it -> OWN_FILE.matcher(it.getFileName().toString()).matches())
                    .toList()) {
                Files.deleteIfExists(file);
            }
        }
        return true;
    }

    static void makeSoon() {
        CompletableFuture.delayedExecutor(TIME_TO_RECORD.toSeconds(), TimeUnit.SECONDS)
                .execute(ClassArchive::make);
    }

    /** In a process of the lowest priority, which finishes even if the server stops first. */
    static void make() {
        String stem = System.getProperty(STEM);
        if (stem == null || BEGUN.getAndSet(true) || !Files.exists(recording(stem))) {
            return;
        }
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", "nice -n 19 \"$@\" && mv -f \"$0.partial\" \"$0.jsa\"", stem, java()));
        command.addAll(Lists.filter(
                options(),
                option -> option.startsWith("-X")
                        && HARMLESS_OPTION.matcher(option).matches()));
        command.addAll(List.of(
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + stem + ".list",
                "-XX:SharedArchiveFile=" + stem + ".partial",
                "-cp",
                System.getProperty("java.class.path")));
        try {
            Files.copy(recording(stem), Path.of(stem + ".list"));
            Files.delete(recording(stem));
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException onlySlower) {
            // Another node is making it, or a later start tries again.
        }
    }

    private static Path recording(String stem) {
        return Path.of(stem + "." + ProcessHandle.current().pid());
    }

    private static List<String> options() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }
}
