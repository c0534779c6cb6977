package dev.wakeline.collector.domains;

import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What other rules for one domain would do to the tables that exist.
 *
 * @param rulesVersion of the rules that it was compared with
 * @param rules all that the domain would have, as they would be stored
 * @param moves the largest first, like {@code overlaps}
 */
public record RulePreview(
    String domain,
    long rulesVersion,
    List<String> rules,
    List<Reach> added,
    List<Reach> removed,
    List<Move> moves,
    List<Overlap> overlaps) {

  /** How many tables a rule matches, whether or not it wins them. */
  public record Reach(String rule, int tables) {}

  /** Null stands for no domain. {@code names} are the first of the tables. */
  public record Move(@Nullable String from, @Nullable String to, int tables, List<Urn> names) {}

  /** Tables that would from now on match another domain's rules too, whichever wins. */
  public record Overlap(String domain, int tables, List<Urn> names) {}

  public boolean changesRules() {
    return !added.isEmpty() || !removed.isEmpty();
  }
}
