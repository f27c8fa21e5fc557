package dev.turnpost.rules.codec;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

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
            throw unwrapped(e);
        }
    }

    /** Like {@link #call}, without a lambda for each field that is written. */
    static @Nullable Object get(Method accessor, Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw unwrapped(e);
        }
    }

    private static RuntimeException unwrapped(ReflectiveOperationException e) {
        return e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    }
}
