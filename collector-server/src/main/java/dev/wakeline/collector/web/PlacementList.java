package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.Placement;
import dev.wakeline.collector.domains.Placements;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;

/**
 * A page of tables with their rules. {@code whole} is the address of the list without its filter.
 */
record PlacementList(Href whole, String filter, int total, List<Placement> rows, Pager pager) {
  static PlacementList of(List<Urn> tables, Href whole, Parameters asked, Sql sql) {
    Page<Placement> page = new Placements(sql).page(tables, asked);
    Href list = whole.withAllOf(Href.keeping(whole.path(), asked, "q", "limit"));
    return new PlacementList(
        whole,
        asked.optional("q").orElse(""),
        tables.size(),
        page.items(),
        Pager.of(list, "cursor", Paging.from(asked), page));
  }

  /** As a rule would name it. */
  static String nameOf(Urn table) {
    return table.authority().equals("default")
        ? table.name()
        : table.authority() + "/" + table.name();
  }
}
