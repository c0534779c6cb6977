package dev.wakeline.collector.unused;

import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each view rests on. */
final class ViewSources {
  private static final String PART = "(\\w++|`[^`]{1,256}+`|\"[^\"]{1,256}+\")";
  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("(?=(?<!\\w)" + PART + "\\s*+\\.\\s*+" + PART + ")");

  /** Spark keeps a view's text as it was typed. */
  private static final Pattern BARE_NAME =
      Pattern.compile("\\b(?:from|join)\\s++" + PART + "(?!\\s*+\\.)");

  private static final CharMatcher QUOTES = CharMatcher.anyOf("`\"");

  private ViewSources() {}

  /**
   * From each table to the views over it. A view that no hook has seen made or read has no lineage,
   * so each table whose name is in its text counts too. Too many only keep a table in use.
   */
  static SetMultimap<DatasetId, DatasetId> of(
      Map<DatasetId, String> texts, Map<DatasetId, Dataset> tables, Sql sql) {
    SetMultimap<DatasetId, DatasetId> views = LinkedHashMultimap.create();
    new Producers(sql)
        .sourcesOfViews(texts.keySet())
        .forEach(edge -> views.put(edge.getValue(), edge.getKey()));
    Map<String, DatasetId> byName = new HashMap<>();
    tables.values().forEach(table -> byName.put(table.urn().toString(), table.id()));
    texts.forEach(
        (id, text) -> {
          Dataset view = tables.get(id);
          if (view != null) {
            namesIn(text.toLowerCase(Locale.ROOT), view.urn())
                .flatMap(
                    name ->
                        Stream.ofNullable(
                            byName.get("hive://" + view.urn().authority() + "/" + name)))
                .filter(source -> !source.equals(id))
                .forEach(source -> views.put(source, id));
          }
        });
    return views;
  }

  private static Stream<String> namesIn(String text, Urn view) {
    String database = view.name().substring(0, view.name().indexOf('.') + 1);
    return Stream.concat(
            QUALIFIED_NAME.matcher(text).results().map(name -> name.group(1) + "." + name.group(2)),
            BARE_NAME
                .matcher(text)
                .results()
                .flatMap(name -> Stream.of(database + name.group(1), "default." + name.group(1))))
        .map(QUOTES::removeFrom);
  }
}
