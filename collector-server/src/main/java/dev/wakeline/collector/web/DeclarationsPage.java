package dev.wakeline.collector.web;

import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declaring.DeclarationView;
import dev.wakeline.collector.declaring.DeclarationViews;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;

/** The declarations that are in force. */
record DeclarationsPage(
    Status status, boolean onlyDoubted, List<DeclarationView> declarations, Pager pager) {
  static final String PATH = "/declarations";
  private static final int MAX_NAMED = 5;

  static DeclarationsPage read(Parameters parameters, Sql sql) {
    Paging paging = Paging.from(parameters);
    boolean doubted = parameters.flag("doubted");
    Page<DeclarationView> page = new DeclarationViews(sql).list(doubted, paging);
    return new DeclarationsPage(
        Status.read(sql),
        doubted,
        page.items(),
        Pager.of(Href.keeping(PATH, parameters, "doubted", "limit"), "cursor", paging, page));
  }

  static String flowOf(Declaration declared) {
    return some(declared.inputs()) + (declared.ofReport() ? "" : " → " + some(declared.outputs()));
  }

  private static String some(List<Urn> names) {
    return Words.some(names.stream().limit(MAX_NAMED).map(Urn::label).toList(), names.size());
  }

  static Href doubted() {
    return Href.to(PATH).with("doubted", true);
  }
}
