package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.search.Shortcut;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** The routes for finding things: the results, the suggestions under the box, and the tree. */
final class SearchPages {
  private final Pages pages;

  SearchPages(Pages pages) {
    this.pages = pages;
  }

  void register() {
    pages.routes().get("/", this::homeOrResults);
    pages.get(Suggestions.PATH, "suggestions", Suggestions::read);
    pages.get(BrowsePage.PATH, "browse", BrowsePage::read);
  }

  private void homeOrResults(Context context) {
    if (SearchPage.PARAMETERS.stream().anyMatch(context.queryParamMap()::containsKey)) {
      results(context);
    } else {
      pages.show(
          context, "home", (asked, sql, clock) -> HomePage.read(Person.of(context), sql, clock));
    }
  }

  private void results(Context context) {
    SearchPage page =
        pages.database().read(sql -> SearchPage.read(new Parameters(context), sql, pages.clock()));
    Shortcut shortcut = page.shortcut();
    if (shortcut != null && shortcut.outranks(page.found().items().size())) {
      context.redirect(SearchPage.href(shortcut).toString(), HttpStatus.SEE_OTHER);
    } else {
      Templates.render(context, "search", page);
    }
  }
}
