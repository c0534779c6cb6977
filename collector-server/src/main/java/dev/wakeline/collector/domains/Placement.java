package dev.wakeline.collector.domains;

import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table with the rules that match it.
 *
 * @param domain the winning rule's; null like {@code rule} if none matches
 * @param alsoMatches the rules that lost, in order of precedence
 */
public record Placement(
    Urn urn, @Nullable String domain, @Nullable String rule, List<NamedRule> alsoMatches) {

  /** A rule's pattern, with its domain's name. */
  public record NamedRule(String domain, String rule) {}
}
