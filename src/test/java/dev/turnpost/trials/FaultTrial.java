package dev.turnpost.trials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.TestDatabase;
import dev.turnpost.api.Client;
import dev.turnpost.cli.Server;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.db.embedded.EmbeddedPostgres;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Real processes on loopback, driven by clients that send each request until it is answered, while things are broken
 * around them. At the end, what they were told is compared with what is stored.
 */
final class FaultTrial implements AutoCloseable {
    private static final int CLIENTS = 8;
    private static final int TURNS_BETWEEN_FAULTS = 150;

    /** Null if the trial was pointed at a database, which it then cannot kill. */
    private final EmbeddedPostgres postgres;

    private final Map<String, String> connection;
    private final Path folder;
    private final Map<String, String> settings;
    private final List<Server> started = new ArrayList<>();
    private final List<Server> nodes = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<CompletableFuture<Void>> clients = new ArrayList<>();
    private final Queue<String> secrets = new ConcurrentLinkedQueue<>(List.of(Client.PASSWORD));
    /** Each acknowledged move as the match, the version and the text. */
    private final Queue<String> acknowledged = new ConcurrentLinkedQueue<>();

    private final Map<Integer, LongAdder> statuses = new ConcurrentSkipListMap<>();
    private final LongAccumulator slowest503 = new LongAccumulator(Math::max, 0);
    private volatile boolean stopping;

    FaultTrial(Path folder) throws IOException {
        this.folder = folder;
        postgres = TestDatabase.named().isPresent()
                ? null
                : EmbeddedPostgres.start(folder.resolve("data"), Optional.empty());
        connection = TestDatabase.named().orElseGet(() -> postgres.settings());
        settings = new HashMap<>(Server.environment(connection));
        settings.putAll(Map.of(
                "TURNPOST_RATE_LIMITS",
                "false",
                "TURNPOST_BCRYPT_COST",
                "4",
                "QUARKUS_HTTP_ACCESS_LOG_ENABLED",
                "true"));
    }

    void startNodes() throws IOException {
        nodes.addAll(List.of(launch(Server.freePort()), launch(Server.freePort())));
        for (var node : nodes) {
            node.ready();
        }
    }

    void killAndReplace(int index) throws IOException {
        nodes.get(index).kill();
        relaunch(index);
    }

    private void relaunch(int index) throws IOException {
        nodes.set(index, launch(nodes.get(index).port));
        nodes.get(index).ready();
    }

    void command(String... arguments) throws IOException {
        Server.run(folder, settings, arguments);
    }

    /** A server of its own, on what that backup holds. */
    Server restored(String backup) throws IOException {
        var elsewhere = Map.of("TURNPOST_DATA_DIR", "restored");
        Server.run(folder, elsewhere, "restore", backup);
        return Server.launch(folder, elsewhere);
    }

    /** The nodes, and clients that play on them. */
    void start() throws IOException {
        startNodes();
        for (int i = 0; i < CLIENTS; i++) {
            try (var wire = new Wire(nodes.get(0).port)) {
                var tokens = List.of(wire.signUp(), wire.signUp());
                var ticket =
                        wire.post("/tickets", tokens.get(0), "").expect(201).field("ticket");
                wire.get("/me/inbox?ticket=" + ticket, null).expect(200);
                secrets.addAll(Lists.plus(tokens, ticket));
                boolean races = i % 2 == 0;
                clients.add(CompletableFuture.runAsync(() -> play(tokens, races), threads));
            }
        }
        awaitProgress();
    }

    private Server launch(int port) throws IOException {
        var node = Server.launch(folder, port, settings, Server.QUICK_START);
        started.add(node);
        return node;
    }

    /** Ends one node, waits for the other to carry on alone, and brings it back. */
    void replace(int index, Consumer<Server> end) throws IOException {
        end.accept(nodes.get(index));
        awaitProgress();
        relaunch(index);
        awaitProgress();
    }

    /** The postmaster and every backend. The trial's own {@link EmbeddedPostgres} starts it again. */
    void killPostgres() throws IOException {
        killPostgres(() -> {});
        awaitProgress();
    }

    boolean ownsItsDatabase() {
        return postgres != null;
    }

    void killPostgres(Runnable justBefore) throws IOException {
        if (!ownsItsDatabase()) {
            justBefore.run();
            terminateConnections();
            return;
        }
        var postmaster = nodes.get(0).postgres().orElseThrow();
        var all = Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
        justBefore.run();
        all.forEach(ProcessHandle::destroyForcibly);
        await().atMost(Server.PATIENCE)
                .ignoreExceptions()
                .until(() -> nodes.get(0).postgres().orElseThrow().pid() != postmaster.pid());
    }

    void cutConnections() {
        terminateConnections();
        awaitProgress();
    }

    private void terminateConnections() {
        assertThat(
                        column(
                                "select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and datname = current_database() and pid <> pg_backend_pid()"))
                .isNotEmpty();
    }

    private void awaitProgress() {
        int enough = acknowledged.size() + TURNS_BETWEEN_FAULTS;
        await().atMost(Server.PATIENCE)
                .failFast(() -> clients.forEach(client -> client.getNow(null)))
                .until(() -> acknowledged.size() >= enough);
    }

    /** A client that races sends each move to both nodes at once, under one key. */
    private void play(List<String> tokens, boolean races) {
        var random = ThreadLocalRandom.current();
        while (!stopping) {
            var id = insist(
                            random.nextInt(2),
                            "/matches",
                            tokens.get(0),
                            UUID.randomUUID().toString(),
                            Duel.NEW_MATCH)
                    .expect(201)
                    .field("id");
            var joined = insist(random.nextInt(2), "/matches/" + id + "/join", tokens.get(1), null, "");
            assertThat(joined.status() == 200 || joined.field("code").equals("already-seated"))
                    .as(joined.body())
                    .isTrue();
            var script = Duel.SCRIPTS.get(random.nextInt(Duel.SCRIPTS.size()));
            for (int move = 0; move < script.size() && !stopping; move++) {
                var token = tokens.get(move % 2);
                var key = "move " + move;
                var text = script.get(move);
                // With no `seen`, only the key keeps a repeat from being refused or played again.
                IntFunction<String> send = node -> insist(node, "/matches/" + id + "/commands", token, key, text)
                        .expect(200)
                        .body();
                var twin = races ? CompletableFuture.supplyAsync(() -> send.apply(1), threads) : null;
                var answer = send.apply(races ? 0 : random.nextInt(2));
                assertThat(races ? twin.join() : answer).isEqualTo(answer);
                var version = Pattern.compile("\"entries\":\\[\\{\"version\":(\\d+)")
                        .matcher(answer)
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1);
                acknowledged.add(id + " " + version + " " + text);
            }
        }
    }

    /** Tries the nodes in turn. A status of 0 stands for no answer. */
    private Wire.Answer insist(int firstNode, String path, String token, String key, String body) {
        long end = System.nanoTime() + Server.PATIENCE.toNanos();
        for (int node = firstNode; System.nanoTime() < end; node++) {
            long sent = System.nanoTime();
            Wire.Answer answer;
            try (var wire = new Wire(nodes.get(node % 2).port)) {
                answer = wire.send("POST", path, token, key, body);
            } catch (IOException cut) {
                answer = new Wire.Answer(0, "");
            }
            statuses.computeIfAbsent(answer.status(), first -> new LongAdder()).increment();
            if (answer.status() == 503) {
                slowest503.accumulate(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - sent));
            } else if (answer.status() != 0) {
                return answer;
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
        throw new AssertionError("Service did not resume");
    }

    void stopAndCompare() throws IOException {
        stopping = true;
        clients.forEach(CompletableFuture::join);
        var logged = new ArrayList<String>();
        var notation = Codec.of(Catalogue.installed().get("adjacent-lands").commandType());
        for (var row : column("select match_id || ' ' || version || ' ' || command from entries where version > "
                + Duel.OPENING_ENTRIES)) {
            int brace = row.indexOf('{');
            logged.add(row.substring(0, brace) + Notation.print(notation.read(StoredJson.read(row.substring(brace)))));
        }
        assertThat(logged.stream().sorted().toList())
                .as("nothing is lost, and nothing doubled")
                .isEqualTo(acknowledged.stream().sorted().toList());
        assertThat(
                        column(
                                "select match_id from entries where version = 1 except select match_id from entries where version = 3"))
                .as("no match was made twice")
                .isEmpty();

        var kept = readModels();
        command("rebuild");
        assertThat(readModels()).as("the read models are what the log gives").isEqualTo(kept);

        secrets.addAll(column("select events -> 0 -> 'terms' ->> 'seed' from entries where version = 1"));
        var logs = new StringBuilder(
                ownsItsDatabase() ? Files.readString(folder.resolve("data/postgres/server.log")) : "");
        for (var node : started) {
            logs.append(node.output());
        }
        assertThat(logs.indexOf("/me/inbox")).as("the access log is on").isNotNegative();
        assertThat(secrets)
                .as("no log holds a secret")
                .doesNotContainNull()
                .noneMatch(secret -> logs.indexOf(secret) >= 0);
        System.out.printf(
                "%d moves acknowledged and stored once each. Answers by status, with 0 for none: %s. The slowest 503 took %d ms.%n",
                logged.size(), statuses, slowest503.get());
    }

    List<Integer> ports() {
        return Lists.map(nodes, node -> node.port);
    }

    Database database() {
        return TestDatabase.at(connection);
    }

    Set<Integer> statuses() {
        return statuses.keySet();
    }

    private List<String> readModels() {
        return column(Stream.of("lobby", "lobby_seats", "inbox", "results")
                .map(table -> "select t::text from " + table + " t")
                .collect(Collectors.joining(" union all ", "", " order by 1")));
    }

    private List<String> column(String query) {
        return TestDatabase.at(connection).query(Sql.of(query), row -> row.getString(1));
    }

    @Override
    public void close() {
        stopping = true;
        threads.shutdownNow();
        started.forEach(Server::kill);
        if (ownsItsDatabase()) {
            postgres.close();
        }
    }
}
