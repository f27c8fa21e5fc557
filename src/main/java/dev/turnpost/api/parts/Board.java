package dev.turnpost.api.parts;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What `board.txt` and `board.svg` give.")
public record Board(
        String text, @Schema(examples = "<svg/>") String svg) {}
