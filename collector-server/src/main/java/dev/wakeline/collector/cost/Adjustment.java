package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNullElse;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Usage of a closed month that was found after its closing, and is billed in a later one.
 *
 * @param domains the parts of it that domains bear, in a bill that goes by them
 */
public record Adjustment(YearMonth of, Cost cost, List<OfDomain> domains) {
  /** One domain's part. */
  public record OfDomain(long id, String name, Cost cost) {}

  /** One that was stored before there were domains has none. */
  public Adjustment {
    domains = requireNonNullElse(domains, List.of());
  }

  /** What no domain bears. */
  public Cost rest() {
    return domains.stream().map(OfDomain::cost).reduce(cost, Cost::minus);
  }

  /** As a footer in English has it: a line for each domain, and one for the rest. */
  public List<Map.Entry<String, Cost>> inLines() {
    String label = "adjustment of " + of;
    List<Map.Entry<String, Cost>> lines = new ArrayList<>();
    domains.forEach(part -> lines.add(Map.entry(label + ", " + part.name(), part.cost())));
    if (!rest().free()) {
      lines.add(Map.entry(domains.isEmpty() ? label : label + ", the rest", rest()));
    }
    return lines;
  }

  /** What the domain of that name bears of them, by the months that they adjust. */
  public static Map<YearMonth, Cost> partsOf(String domain, List<Adjustment> adjustments) {
    Map<YearMonth, Cost> parts = new TreeMap<>();
    for (Adjustment late : adjustments) {
      late.domains.stream()
          .filter(part -> part.name().equals(domain))
          .forEach(part -> parts.merge(late.of, part.cost(), Cost::plus));
    }
    return parts;
  }

  Adjustment among(List<OfDomain> parts) {
    return new Adjustment(of, cost, parts);
  }
}
