package dev.turnpost.api.parts;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A page of a log.")
public record LogPage(List<LogEntry> items, @Nullable String next) {}
