package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a change of rules does to the names that have been used.
 *
 * @param names how many come to mean another dataset
 * @param datasets how many datasets they then mean
 * @param truncated whether there were more paths than were looked at
 * @param merges the first of those datasets
 */
public record RuleEffect(int names, int datasets, boolean truncated, List<Merge> merges) {
  private static final int MAX_PATHS = 5000;
  private static final int MAX_MERGES = 100;
  private static final int MAX_EXAMPLES = 5;

  /** A dataset, with the number of names that come to mean it, and the first few. */
  public record Merge(Urn into, int names, List<Urn> examples) {}

  /** Compares what names meant at this time. It only reads. */
  public static RuleEffect of(Sql sql, IdentityRules before, IdentityRules after, long time) {
    Bindings then = new Bindings(sql, before);
    Bindings now = new Bindings(sql, after);
    KnownNames known = new KnownNames(sql);
    Ripples ripples = new Ripples(now, known);
    ripples.ofRules(before);
    Set<Urn> names = new TreeSet<>();
    Set<Urn> paths = new TreeSet<>();
    for (Rebinding touched : ripples.rebindings()) {
      Urn name = touched.name();
      if (known.has(name)) {
        names.add(name);
      }
      if (name.isPath() && paths.size() <= MAX_PATHS) {
        paths.addAll(known.inside(name, MAX_PATHS + 1));
      }
    }
    names.addAll(paths);

    Datasets datasets = new Datasets(sql);
    Map<Urn, List<Urn>> merged = new TreeMap<>();
    for (Urn name : names) {
      Target target = now.table(name, time);
      if (!target.dataset().equals(then.table(name, time).dataset())) {
        Urn into = datasets.find(target.dataset()).map(Dataset::urn).orElse(target.home());
        merged.computeIfAbsent(into, none -> new ArrayList<>()).add(name);
      }
    }
    return new RuleEffect(
        merged.values().stream().mapToInt(List::size).sum(),
        merged.size(),
        paths.size() > MAX_PATHS,
        merged.entrySet().stream()
            .limit(MAX_MERGES)
            .map(
                merge ->
                    new Merge(
                        merge.getKey(),
                        merge.getValue().size(),
                        merge.getValue().stream().limit(MAX_EXAMPLES).toList()))
            .toList());
  }
}
