package dev.turnpost.match;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.codec.Named;

/** The commands that every match has, whatever its game. No game may use these names. */
public sealed interface MatchCommand extends Command {
    @Named("create")
    record Create() implements MatchCommand {}

    @Named("join")
    record Join() implements MatchCommand {}

    @Named("leave")
    record Leave() implements MatchCommand {}

    @Named("start")
    record Start() implements MatchCommand {}

    @Named("resign")
    record Resign() implements MatchCommand {}

    @Named("time-out")
    record TimeOut() implements MatchCommand {}

    @Named("expire-timer")
    record ExpireTimer() implements MatchCommand {}

    @Named("expire")
    record Expire() implements MatchCommand {}

    @Named("pause")
    record Pause() implements MatchCommand {}

    @Named("resume")
    record Resume() implements MatchCommand {}

    @Named("restore-time")
    record RestoreTime() implements MatchCommand {}
}
