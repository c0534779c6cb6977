package dev.wakeline.collector.domains;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tables and views that exist and that rules match, in order of name. Only the stretches of the
 * name index that a rule begins with are read, so a rule that begins with * reads all of it.
 */
public final class DomainTables {
  private static final String METASTORE = "hive://";

  /** Small letters that Ranger takes for ASCII ones, though they sort elsewhere. */
  private static final Map<Character, Character> TWINS = Map.of('i', 'ı', 's', 'ſ');

  private final Existing existing;

  public DomainTables(Sql sql) {
    this.existing = new Existing(sql);
  }

  /** Those for which one of the domain's rules wins. */
  public List<Existing.Defined> of(long domain, DomainRules rules) {
    return near(rules.of(domain)).stream()
        .filter(table -> rules.domainOf(table.urn()).filter(id -> id == domain).isPresent())
        .toList();
  }

  /** All that could be in a domain. */
  public List<Existing.Defined> all() {
    return existing.between(METASTORE, endOf(METASTORE));
  }

  /** All that one of the rules matches, and maybe more. */
  List<Existing.Defined> near(Collection<DomainRule> rules) {
    return stretchesOf(rules).stream()
        .flatMap(range -> existing.between(range.lowerEndpoint(), range.upperEndpoint()).stream())
        .toList();
  }

  /** Whether {@link #near} would read more than so many, found without reading more. */
  boolean areMoreNear(Collection<DomainRule> rules, int limit) {
    int left = limit + 1;
    for (Range<String> range : stretchesOf(rules)) {
      left -= existing.countBetween(range.lowerEndpoint(), range.upperEndpoint(), left);
    }
    return left == 0;
  }

  private Set<Range<String>> stretchesOf(Collection<DomainRule> rules) {
    RangeSet<String> stretches = TreeRangeSet.create();
    for (String cluster : existing.clusters()) {
      rules.stream()
          .filter(rule -> rule.appliesTo(cluster))
          .forEach(rule -> addStretches(rule, METASTORE + cluster + "/", stretches));
    }
    return stretches.asRanges();
  }

  private static void addStretches(DomainRule rule, String root, RangeSet<String> stretches) {
    StringBuilder start = new StringBuilder(root);
    for (char letter : (rule.database() + "." + rule.table()).toCharArray()) {
      if (letter == '*' || letter == '?' || letter > 'z') {
        break;
      }
      if (TWINS.containsKey(letter)) {
        stretches.add(startingWith(start.toString() + TWINS.get(letter)));
      }
      start.append(letter);
    }
    stretches.add(startingWith(start.toString()));
  }

  private static Range<String> startingWith(String start) {
    return Range.closedOpen(start, endOf(start));
  }

  private static String endOf(String start) {
    int last = start.length() - 1;
    return start.substring(0, last) + (char) (start.charAt(last) + 1);
  }
}
