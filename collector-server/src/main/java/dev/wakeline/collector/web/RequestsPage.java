package dev.wakeline.collector.web;

import com.google.common.base.Ascii;
import dev.wakeline.collector.access.RequestView;
import dev.wakeline.collector.access.Requests;
import dev.wakeline.collector.access.Requests.Scope;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** With no filter: the requests that wait for the visitor, and the visitor's own. */
record RequestsPage(Status status, boolean isApprover, List<Part> parts) {
  static final String PATH = "/requests";

  /** One list. */
  record Part(String id, String title, String whenEmpty, List<RequestView> items, Pager pager) {}

  static RequestsPage read(Person visitor, Parameters asked, Sql sql, Clock clock) {
    Requests requests = new Requests(sql, clock, visitor);
    Paging paging = Paging.from(asked);
    Href self = Href.keeping(PATH, asked, "show", "user", "urn");
    Optional<String> subject =
        asked.optional("user").or(() -> asked.optional("urn", Urn::parse).map(Urn::label));
    List<Part> parts = new ArrayList<>();
    if (subject.isPresent()) {
      Page<RequestView> page = requests.list(asked, paging);
      parts.add(
          new Part(
              "found",
              subject.get(),
              Say.text("There is none that you may see."),
              page.items(),
              Pager.of(self, "cursor", paging, page)));
    } else if (asked.optional("show").isPresent()) {
      parts.add(part(asked.choice("show", Scope.MINE), requests, paging));
    } else {
      Paging first = Paging.first(paging.limit());
      if (requests.isApprover()) {
        parts.add(part(Scope.WAITING, requests, first));
      }
      parts.add(part(Scope.MINE, requests, first));
    }
    return new RequestsPage(Status.read(sql), requests.isApprover(), parts);
  }

  private static Part part(Scope scope, Requests requests, Paging paging) {
    Page<RequestView> page = requests.list(scope, paging);
    String whenEmpty =
        switch (scope) {
          case MINE ->
              Say.text("You have asked for nothing. Open a table and press Request access.");
          case WAITING -> Say.text("No request waits for you.");
          case DECIDED, ALL -> Say.text("There is none that you may see.");
        };
    return new Part(
        Ascii.toLowerCase(scope.name()),
        titleOf(scope),
        whenEmpty,
        page.items(),
        Pager.of(href(scope), "cursor", paging, page));
  }

  static Href href(Scope scope) {
    return Href.to(PATH).with("show", Ascii.toLowerCase(scope.name()));
  }

  static String titleOf(Scope scope) {
    return switch (scope) {
      case MINE -> Say.text("Your requests");
      case WAITING -> Say.text("Waiting for you");
      case DECIDED -> Say.text("Decided by you");
      case ALL -> Say.text("Everyone's requests");
    };
  }
}
