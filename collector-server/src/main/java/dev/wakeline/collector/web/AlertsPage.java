package dev.wakeline.collector.web;

import com.google.common.base.Ascii;
import dev.wakeline.collector.alerts.AlertFeed;
import dev.wakeline.collector.alerts.AlertView;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The feed of alerts.
 *
 * @param list the address of its first page
 * @param live whether it is that page, where new alerts appear
 */
record AlertsPage(
    Status status,
    @Nullable Urn table,
    List<DomainChoice> domains,
    @Nullable DomainChoice domain,
    AlertFeed.State state,
    List<AlertView> alerts,
    Href list,
    Pager pager,
    boolean live) {
  static AlertsPage read(Parameters parameters, Sql sql, Clock clock) {
    Page<AlertView> alerts = new AlertFeed(sql, clock).list(parameters);
    Href list = Href.keeping("/alerts", parameters, "urn", "domain", "state", "limit");
    Paging paging = Paging.from(parameters);
    return new AlertsPage(
        Status.read(sql),
        parameters.optional("urn", Urn::parse).orElse(null),
        DomainChoice.all(sql),
        DomainChoice.from(parameters, sql).orElse(null),
        parameters.choice("state", AlertFeed.State.ALL),
        alerts.items(),
        list,
        Pager.of(list, "cursor", paging, alerts),
        paging.cursor() == null);
  }

  static String nameOf(AlertFeed.State state) {
    return Ascii.toLowerCase(state.name());
  }

  static String labelOf(AlertFeed.State state) {
    return switch (state) {
      case ALL -> Say.text("All");
      case OPEN -> Say.text("Open||alerts");
      case ACKNOWLEDGED -> Say.text("Acknowledged");
    };
  }

  String nothingInWords() {
    return switch (state) {
      case ALL -> Say.text("No alerts");
      case OPEN -> Say.text("No open alerts");
      case ACKNOWLEDGED -> Say.text("No acknowledged alerts");
    };
  }
}
