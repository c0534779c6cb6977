package dev.wakeline.collector.search;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.search.Branches.Branch;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of what lies directly under a node of the tree: branches, or else datasets.
 *
 * @param datasets how many lie under it in all
 */
public record Listing(
    long datasets, List<Branch> branches, List<Hit> items, @Nullable String next) {
  public static Listing read(Position position, Paging paging, Sql sql, Clock clock) {
    Branches branches = new Branches(sql);
    long datasets = branches.datasetsUnder(position);
    if (datasets == 0 && position.depth() > 0 && !SearchProjection.hasBacklog(sql)) {
      throw Problem.notFound(
          "The catalog has no dataset under " + String.join(" / ", position.names()) + ".");
    }
    Place place =
        (branches.passesOverDatabases(position) ? position.child("") : position)
            .place()
            .orElse(null);
    if (place != null) {
      Page<Hit> page = new Search(sql, clock).at(place, paging);
      return new Listing(datasets, List.of(), page.items(), page.next());
    }
    Page<Branch> page =
        Page.counted(paging, (offset, rows) -> branches.under(position, offset, rows));
    return new Listing(datasets, page.items(), List.of(), page.next());
  }
}
