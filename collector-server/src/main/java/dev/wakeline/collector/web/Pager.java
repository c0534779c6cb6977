package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import org.jspecify.annotations.Nullable;

/** The links under a list. Each is null where it would lead nowhere. */
record Pager(@Nullable Href first, @Nullable Href next) {
  static Pager of(Href list, String cursorName, Paging paging, Page<?> page) {
    return new Pager(
        paging.cursor() == null ? null : list,
        page.next() == null ? null : list.with(cursorName, page.next()));
  }
}
