package dev.wakeline.collector.delivery;

import dev.wakeline.collector.identity.Urn;
import org.jspecify.annotations.Nullable;

/** A table that is made, directly or not, from one whose health is in doubt. */
public record Downstream(Urn urn, @Nullable String owner) {}
