package dev.turnpost.api.notices;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "The caller has a notice.")
public record NoticeUpdate(String type, Object notice) {
    public static final String TYPE = "notice";
}
