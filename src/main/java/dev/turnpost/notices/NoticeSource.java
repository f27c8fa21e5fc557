package dev.turnpost.notices;

import dev.turnpost.match.PlayerId;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A feature that has a say in notices, from tables of its own. */
public interface NoticeSource {
    /** Those of these notices that are to be dropped. The feature may write in the same transaction, and posts one again if need be. */
    default List<Outbox.Row> withheld(List<Outbox.Row> notices) {
        return List.of();
    }

    /** Called once a transaction in which it withheld something is on disk. */
    default void afterWithholding() {}

    /** What it adds to the text of any of these notices, by their ids. */
    Map<UUID, String> sentences(PlayerId reader, List<FiledNotice> notices);
}
