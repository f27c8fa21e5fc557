package dev.turnpost.rules.codec;

/** Lets what a constructor or parser throws through as itself. */
final class Reflection {
    private Reflection() {}

    interface Call<T> {
        T call() throws ReflectiveOperationException;
    }

    static <T> T call(Call<T> call) {
        try {
            return call.call();
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
