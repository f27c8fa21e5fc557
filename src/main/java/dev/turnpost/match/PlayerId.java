package dev.turnpost.match;

import dev.turnpost.rules.codec.Scalar;
import java.util.UUID;

/** How logs name a person. It is never shown. */
@Scalar
public record PlayerId(UUID value) {}
