package dev.wakeline.collector.profiles;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Glob;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Map;

/** Whose values may be asked for, kept and shown, by the patterns of one moment. */
final class Consent {
  private final Sql sql;
  private final Map<ProbeKind, List<Glob>> patterns;

  Consent(Sql sql) {
    this.sql = sql;
    this.patterns =
        new ValuePatterns(sql)
            .all().stream()
                .collect(
                    groupingBy(
                        ValuePatterns.Entry::kind,
                        mapping(entry -> new Glob(entry.pattern()), toList())));
  }

  boolean covers(ProbeKind kind, Urn name) {
    return patterns.getOrDefault(kind, List.of()).stream()
        .anyMatch(pattern -> pattern.matches(name));
  }

  /** A view would show the values of tables that may not be turned on. */
  boolean covers(ProbeKind kind, Dataset table) {
    return covers(kind, table.urn())
        && !table.dropped()
        && new Definitions(sql).typeOf(table).endsWith("table");
  }
}
