package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import java.util.List;

/** What a page shows of a list that is in memory. {@code total} counts the whole list. */
record Portion<T>(List<T> items, int total, Pager pager) {
  /** Each list of a page has a cursor of its own name. */
  static <T> Portion<T> of(List<T> all, Href firstPage, String cursorName, Parameters asked) {
    Paging paging = new Paging(Paging.from(asked).limit(), asked.optional(cursorName).orElse(null));
    Page<T> page =
        Page.counted(paging, (offset, limit) -> all.stream().skip(offset).limit(limit).toList());
    Href list = firstPage.with("limit", asked.optional("limit").orElse(null));
    return new Portion<>(page.items(), all.size(), Pager.of(list, cursorName, paging, page));
  }
}
