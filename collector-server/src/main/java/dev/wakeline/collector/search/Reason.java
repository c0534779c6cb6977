package dev.wakeline.collector.search;

import dev.wakeline.collector.search.Passage.Field;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place where words of the query were found.
 *
 * @param column null for what is said of the whole
 */
public record Reason(@Nullable String column, Field field, Excerpt excerpt) {
  static Stream<Reason> in(Passage passage, @Nullable String column, List<String> words) {
    return Arrays.stream(Field.values())
        .map(field -> new Reason(column, field, Excerpt.around(passage.get(field), words)))
        .filter(reason -> reason.excerpt().matched());
  }
}
