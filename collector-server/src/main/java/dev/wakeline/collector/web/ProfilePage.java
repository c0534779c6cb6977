package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.profiles.ProfileView;
import dev.wakeline.collector.profiles.Profiles;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A table's latest profile, and the history of one of its columns.
 *
 * @param latest the newest that did not fail
 * @param failed the newest, if it failed
 */
record ProfilePage(
    Status status,
    Urn urn,
    boolean on,
    @Nullable ProfileView latest,
    @Nullable ProfileView failed,
    @Nullable String column,
    List<ProfileView> history,
    Pager pager) {
  static final String PATH = "/profile";
  private static final int SHOWN = 30;

  static Href href(Urn urn) {
    return Href.to(PATH).with("urn", urn);
  }

  static ProfilePage read(Parameters parameters, Sql sql) {
    Dataset table = DatasetQuery.from(parameters, "urn").get(sql);
    Profiles profiles = new Profiles(sql);
    String column = parameters.optional("column").orElse(null);
    Paging paging = new Paging(SHOWN, parameters.optional("cursor").orElse(null));
    Page<ProfileView> history = profiles.of(table, paging, Visit.person().orElseThrow());
    return new ProfilePage(
        Status.read(sql),
        table.urn(),
        profiles.areOnFor(table),
        history.items().stream()
            .filter(profile -> profile.failure() == null)
            .findFirst()
            .orElse(null),
        history.items().stream()
            .limit(1)
            .filter(profile -> profile.failure() != null)
            .findFirst()
            .orElse(null),
        column,
        history.items(),
        Pager.of(href(table.urn()).with("column", column), "cursor", paging, history));
  }

  /** A share that is not quite none or all is not shown as that. */
  static String percent(double share) {
    if (share > 0 && share < 0.001) {
      return "<0.1%";
    }
    return share > 0.999 && share < 1
        ? ">99.9%"
        : String.format(Locale.ROOT, "%.1f%%", 100 * share).replace(".0%", "%");
  }
}
