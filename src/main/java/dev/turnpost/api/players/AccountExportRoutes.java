package dev.turnpost.api.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.JsonText;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.api.matches.MatchSummary;
import dev.turnpost.api.parts.LogEntry;
import dev.turnpost.db.Cursor;
import dev.turnpost.db.Transactions;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.Copies;
import dev.turnpost.play.MatchReader;
import dev.turnpost.players.AccountRecords;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(TurnpostApi.ROOT + "/me/export")
@Tag(name = "Players")
@SecurityRequirement(name = Caller.TOKEN)
public class AccountExportRoutes {
    private static final int AT_ONCE = 100;

    private final Caller caller;
    private final AccountRecords records;
    private final MatchReader matchReader;
    private final MatchPresenter presenter;
    private final Copies copies;
    private final JsonText json;
    private final RateLimits limits;

    AccountExportRoutes(
            Caller caller,
            AccountRecords records,
            MatchReader matchReader,
            MatchPresenter presenter,
            Copies copies,
            JsonText json,
            RateLimits limits) {
        this.caller = caller;
        this.records = records;
        this.matchReader = matchReader;
        this.presenter = presenter;
        this.copies = copies;
        this.json = json;
        this.limits = limits;
    }

    @GET
    @Produces(MediaType.WILDCARD)
    @Operation(
            operationId = "exportAccount",
            summary = "Download all that the server holds about you",
            description =
                    "A ZIP file, written as it is sent: a file of JSON lines for each kind of record, the export of each match that is over, and the log of each other one as you may see it.")
    @APIResponse(
            responseCode = "200",
            description = "The file.",
            content =
                    @Content(
                            mediaType = "application/zip",
                            schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public Response export() {
        PlayerId player = caller.player();
        limits.take(RateLimits.Limit.ACCOUNT_EXPORTS, player);
        StreamingOutput file = bytes -> write(player, new ZipOutputStream(bytes));
        return Response.ok(file)
                .type("application/zip")
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"turnpost-account.zip\"")
                .build();
    }

    /** The directory at the end is written only if all else was, so a file that is cut short does not open as whole. */
    private void write(PlayerId player, ZipOutputStream zip) throws IOException {

        for (String name : records.queries().keySet()) {
            writeLines(zip, name + ".jsonl", records.rows(name, player));
        }
        writeLines(zip, "matches.jsonl", matches(player).map(json::of));
        for (Iterator<MatchSummary> all = matches(player).iterator(); all.hasNext(); ) {
            MatchId id = new MatchId(all.next().id());
            try {
                write(matchReader.match(id, Optional.of(player), Optional.empty()), player, zip);
            } catch (Refusal refusal) {
                if (refusal.cause() == ErrorCode.UNAVAILABLE) {
                    throw refusal;
                }
                writeLines(zip, "unreadable/" + id + ".txt", Stream.of(refusal.detail()));
            }
        }
        zip.finish();
    }

    private void write(SeenMatch match, PlayerId player, ZipOutputStream zip) throws IOException {
        if (!match.isOver()) {
            writeLines(zip, "unfinished/" + match.id() + ".jsonl", log(match).map(json::of));
            return;
        }
        zip.putNextEntry(new ZipEntry("matches/" + match.id() + ".json"));
        Writer out = new OutputStreamWriter(zip, UTF_8);
        copies.export(match.id(), Optional.of(player)).accept(out);
        out.flush();
    }

    private static void writeLines(ZipOutputStream zip, String name, Stream<String> lines) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
            zip.write((each.next() + "\n").getBytes(UTF_8));
        }
    }

    private Stream<MatchSummary> matches(PlayerId player) {
        Function<Optional<Cursor>, List<MatchSummary>> before = cursor ->
                Transactions.call(() -> presenter.summaries(Lobby.own(player, cursor, AT_ONCE), Optional.of(player)));
        return Stream.iterate(before.apply(Optional.empty()), page -> !page.isEmpty(), page -> {
                    MatchSummary last = page.get(page.size() - 1);
                    return before.apply(Optional.of(new Cursor(last.createdAt(), last.id())));
                })
                .flatMap(List::stream);
    }

    private Stream<LogEntry> log(SeenMatch match) {
        return Stream.iterate(0, after -> after < match.version(), after -> after + AT_ONCE)
                .flatMap(after -> matchReader.log(match, after, Math.min(match.version(), after + AT_ONCE)).stream())
                .map(LogEntry::of);
    }
}
