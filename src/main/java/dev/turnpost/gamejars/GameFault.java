package dev.turnpost.gamejars;

/** A game's code has failed. The message may quote a secret, so it is for the operator and the author alone. */
public final class GameFault extends RuntimeException {
    GameFault(String game, String method, Throwable cause) {
        super(
                "The game " + game + " failed in " + method + ": "
                        + (cause instanceof Runaway.Stopped ? cause.getMessage() : cause.toString()),
                cause);
    }
}
