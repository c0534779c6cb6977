package dev.wakeline.collector.domains;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Pages a list of tables, and says of each which rules match it. */
public final class Placements {
  private final DomainRules rules;
  private final Map<Long, String> names;

  public Placements(Sql sql) {
    Domains domains = new Domains(sql);
    this.rules = domains.rules();
    this.names = domains.names();
  }

  /** The parameter q keeps the tables whose cluster/database.table holds it. */
  public Page<Placement> page(List<Urn> tables, Parameters asked) {
    String part = asked.optional("q").orElse("").toLowerCase(Locale.ROOT);
    return Page.counted(
            Paging.from(asked),
            (Integer offset, Integer limit) ->
                tables.stream()
                    .filter(table -> table.toString().indexOf(part, "hive:/".length()) >= 0)
                    .skip(offset)
                    .limit(limit)
                    .toList())
        .map(this::of);
  }

  private Placement of(Urn table) {
    List<Placement.NamedRule> matching = rules.matching(table).stream().map(this::named).toList();
    return matching.isEmpty()
        ? new Placement(table, null, null, List.of())
        : new Placement(
            table,
            matching.get(0).domain(),
            matching.get(0).rule(),
            matching.subList(1, matching.size()));
  }

  private Placement.NamedRule named(DomainRule rule) {
    return new Placement.NamedRule(names.getOrDefault(rule.domain(), ""), rule.pattern());
  }
}
