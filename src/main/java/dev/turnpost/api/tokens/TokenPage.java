package dev.turnpost.api.tokens;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A page of tokens.")
public record TokenPage(List<TokenInfo> items, @Nullable String next) {}
