package dev.wakeline.collector.http;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the cursor of the part after it, or null at the end. */
public record Page<T>(List<T> items, @Nullable String next) {
  /** Makes a page of rows that were fetched with a limit one higher than the page's. */
  public static <T> Page<T> of(List<T> rows, Paging paging, Function<T, String> cursorAfter) {
    if (rows.size() <= paging.limit()) {
      return new Page<>(rows, null);
    }
    List<T> items = List.copyOf(rows.subList(0, paging.limit()));
    return new Page<>(items, cursorAfter.apply(Iterables.getLast(items)));
  }

  /**
   * For a list whose cursor is the number of rows before it. The reader takes that, and a limit.
   */
  public static <T> Page<T> counted(Paging paging, BiFunction<Integer, Integer, List<T>> reader) {
    int offset = paging.offset();
    return of(
        reader.apply(offset, paging.rowsToFetch()),
        paging,
        last -> Long.toString((long) offset + paging.limit()));
  }

  public <R> Page<R> map(Function<T, R> mapper) {
    return new Page<>(items.stream().map(mapper).toList(), next);
  }
}
