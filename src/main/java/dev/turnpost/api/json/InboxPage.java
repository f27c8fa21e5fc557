package dev.turnpost.api.json;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A page of the matches that wait for the caller.")
public record InboxPage(List<WaitingMatch> items, @Nullable String next) {}
