package dev.wakeline.collector.unused;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each view rests on. */
final class ViewSources {
  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("(?=(?<![\\w`])`?+(\\w++)`?+\\.`?+(\\w++))");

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
          Matcher name = QUALIFIED_NAME.matcher(text.toLowerCase(Locale.ROOT));
          while (view != null && name.find()) {
            DatasetId source =
                byName.get(
                    "hive://" + view.urn().authority() + "/" + name.group(1) + "." + name.group(2));
            if (source != null && !source.equals(id)) {
              views.put(source, id);
            }
          }
        });
    return views;
  }
}
