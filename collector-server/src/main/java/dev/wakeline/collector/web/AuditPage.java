package dev.wakeline.collector.web;

import dev.wakeline.collector.audit.AuditEntry;
import dev.wakeline.collector.audit.AuditLog;
import dev.wakeline.collector.audit.AuditQuery;
import dev.wakeline.collector.audit.AuditRoutes;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** The audit log. {@code self} holds its filters. */
record AuditPage(List<AuditEntry> lines, Href self, Pager pager) {
  static final String PATH = "/audit";

  static AuditPage read(Parameters asked, Sql sql, Clock clock) {
    Paging paging = Paging.from(asked);
    Page<AuditEntry> lines = new AuditLog(sql).list(AuditQuery.from(asked), paging);
    Href self = Href.keeping(PATH, asked, "kind", "person", "subject", "from", "to", "limit");
    return new AuditPage(lines.items(), self, Pager.of(self, "cursor", paging, lines));
  }

  String filter(String name) {
    return self.parameters().getOrDefault(name, "");
  }

  Href csv() {
    return Href.to(AuditRoutes.PATH).withAllOf(self).with("format", "csv");
  }
}
