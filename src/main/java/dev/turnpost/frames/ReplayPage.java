package dev.turnpost.frames;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.turnpost.db.StoredJson;
import dev.turnpost.exports.Export;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Steps;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.drawing.Layout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;

/** One HTML file that plays an export, with no server and no network. */
public final class ReplayPage {
    private static final String FILES = "/META-INF/resources/web/standalone/replay.";

    /** {@code opensAt} is a place among the shots, which both films have alike. */
    record Data(int opensAt, Reel wide, Reel narrow) {}

    record Reel(List<String> fragments, List<Film.Shot> shots) {}

    private ReplayPage() {}

    /** The match up to that version, as a spectator or that seat saw it. */
    public static String of(Export export, Optional<Seat> as, int upTo) {
        Film wide = film(export, as, upTo, Layout.WIDE);
        Film narrow = film(export, as, upTo, Layout.NARROW);
        int start = (int)
                wide.shots().stream().takeWhile(shot -> shot.version() < 2).count();
        Data data = new Data(
                Math.min(start, wide.length() - 1),
                new Reel(wide.fragments(), wide.shots()),
                new Reel(narrow.fragments(), narrow.shots()));
        String script = resource("js");
        String style = resource("css");

        Document page = Jsoup.parse(resource("html"));
        page.outputSettings().prettyPrint(false);
        page.title(export.title());
        page.expectFirst("h1").text(export.title());
        String game = export.match().game().about().title();
        page.expectFirst("header p")
                .text((game.equals(export.title()) ? "" : game + ": ")
                        + Words.listed(
                                Lists.map(export.match().room().chairs(), chair -> chair.spokenHolder(export.names())))
                        + as.map(seat -> ", as seat " + seat + " saw it").orElse(""));
        page.expectFirst("meta[http-equiv]")
                .attr("content", "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style));
        page.head().appendElement("style").appendChild(new DataNode(style));
        page.expectFirst("#film").appendChild(new DataNode(packed(StoredJson.write(Codec.json(data)))));
        page.body().appendElement("script").attr("type", "module").appendChild(new DataNode(script));
        return page.outerHtml();
    }

    private static Film film(Export export, Optional<Seat> as, int upTo, Layout layout) {
        Film film = new Film();
        Map<Integer, Match> earlier = new HashMap<>();
        Map<PlayerId, String> names = export.names();
        export.replay((entry, after) -> {
            int version = entry.version();
            Optional<Match> before = Optional.ofNullable(
                    export.returnedTo().contains(version - 1) ? earlier.get(version - 1) : earlier.remove(version - 1));
            earlier.put(version, after);
            if (version <= upTo) {
                SeenMatch seen = SeenMatch.as(as, after, export.match(), Optional.empty());
                film.add(
                        new Steps(before, entry, seen, to -> requireNonNull(earlier.get(to))),
                        seen.wording(names).of(seen.see(entry)),
                        match -> new BoardRenderer(match, export.title(), names).svg(layout, false));
            }
        });
        return film;
    }

    /** A long match is megabytes of pictures that differ in little. */
    private static String packed(String json) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(json.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String hash(String source) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Sha256.hex(source))) + "'";
    }

    private static String resource(String extension) {
        try (InputStream in = requireNonNull(ReplayPage.class.getResourceAsStream(FILES + extension))) {
            // A browser hashes a script after it has made its line ends uniform.
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
