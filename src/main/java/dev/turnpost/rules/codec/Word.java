package dev.turnpost.rules.codec;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a value that is written as its {@code toString()}, and read by its static {@code parse(String)}. That method is
 * given lower case, and throws {@link Malformed} for a word that it does not know.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Word {
    String pattern();

    /** Such as "a cell such as e2". */
    String expected();
}
