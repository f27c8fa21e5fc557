package dev.turnpost.webhooks;

import dev.turnpost.notices.Notice;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Doc;
import java.util.List;

/** The body of a call. In a chat's format, players' text must mention nobody and mark nothing up. */
public enum WebhookFormat {
    JSON,
    SLACK,
    DISCORD;

    @Doc("A message for an incoming webhook of Slack.")
    public record SlackMessage(String text, boolean mrkdwn, boolean link_names, boolean unfurl_links) {}

    @Doc("A message for a webhook of Discord.")
    public record DiscordMessage(String content, Mentions allowed_mentions) {}

    public record Mentions(List<String> parse) {}

    Object body(Notice notice) {
        // A space of no width disarms @channel and @everyone, whatever a receiver makes of the flags.
        String text = notice.text().replace("@", "@\u200B");
        return switch (this) {
            case JSON -> notice.json();
            case SLACK ->
                Codec.json(new SlackMessage(
                        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;") + "\n" + notice.url(),
                        false,
                        false,
                        false));
            case DISCORD ->
                Codec.json(new DiscordMessage(
                        text.replaceAll("[\\\\*_~`|<>#\\[\\]()-]", "\\\\$0") + "\n<" + notice.url() + ">",
                        new Mentions(List.of())));
        };
    }
}
