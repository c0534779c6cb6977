package dev.wakeline.collector.impact;

import dev.wakeline.collector.identity.Urn;

/**
 * A metric whose column a change harms.
 *
 * @param direct whether the change is to that column, and not to something that its job reads
 */
public record AffectedMetric(String name, Urn urn, String column, boolean direct) {}
