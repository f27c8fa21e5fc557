package dev.turnpost.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A client of a stream of server-sent events. */
public final class Listener implements AutoCloseable {
    private static final Item END = new Item("", null, "");

    private final BlockingQueue<Item> items = new LinkedBlockingQueue<>();
    private final Socket socket;

    private final Consumer<String> check;

    public record Item(String id, JsonPath data, String text) {}

    /** HTTP/1.0 spares it the chunks, and a socket of its own can be cut at any moment. */
    private Listener(Client client, String path, String headers) throws IOException {
        check = data -> {
            if (DocumentCheck.covers(client.port())) {
                DocumentCheck.served().streamed("/api/v1" + path, data);
            }
        };
        socket = new Socket(InetAddress.getLoopbackAddress(), client.port());
        var token = client.token() == null ? "" : "Authorization: Bearer " + client.token() + "\r\n";
        socket.getOutputStream()
                .write(("GET /api/v1" + path + " HTTP/1.0\r\nHost: localhost\r\n" + token + headers + "\r\n")
                        .getBytes(UTF_8));
        var lines = new java.io.BufferedReader(new java.io.InputStreamReader(socket.getInputStream(), UTF_8));
        assertThat(lines.readLine()).contains(" 200 ");
        var reader = new Thread(() -> {
            var id = "";
            try {
                for (var line = lines.readLine(); line != null; line = lines.readLine()) {
                    if (line.startsWith("id:")) {
                        id = line.substring(3).strip();
                    } else if (line.startsWith("data:")) {
                        items.add(new Item(id, JsonPath.from(line.substring(5)), line.substring(5)));
                    }
                }
            } catch (IOException closed) {
                // The test has hung up.
            }
            items.add(END);
        });
        reader.setDaemon(true);
        reader.start();
    }

    public static Listener open(Client client, String path) throws IOException {
        return new Listener(client, path, "");
    }

    public static Listener resume(Client client, String path, String lastId) throws IOException {
        return new Listener(client, path, "Last-Event-ID: " + lastId + "\r\n");
    }

    public Item next() {
        var item = take();
        assertThat(item).as("the stream goes on").isNotSameAs(END);
        check.accept(item.text);
        return item;
    }

    /** The types of the next so many notices. */
    public List<String> types(int count) {
        return Stream.generate(() -> next().data().getString("type"))
                .limit(count)
                .toList();
    }

    public void assertEnded() {
        assertThat(take()).isSameAs(END);
    }

    private Item take() {
        try {
            return requireNonNull(items.poll(30, TimeUnit.SECONDS), "No event came");
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
