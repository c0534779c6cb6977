package dev.wakeline.collector.readers;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The datasets that a history covers.
 *
 * @param tables the one that was asked for, and then every other that has borne its name
 * @param views those over them today. A statement that was denied on one never got to name the
 *     table.
 */
record Subjects(List<Dataset> tables, List<Dataset> views) {

  static Subjects of(DatasetQuery asked, Sql sql) {
    Datasets datasets = new Datasets(sql);
    Dataset table = asked.get(sql);
    Set<DatasetId> tables = new LinkedHashSet<>(List.of(table.id()));
    if (asked.incarnation() == null) {
      Bindings bindings = new Bindings(sql);
      for (Urn name : new LinkedHashSet<>(List.of(table.urn(), asked.urn()))) {
        Stream.concat(
                Stream.of(Times.BEGINNING),
                bindings.changesOf(name, Times.BEGINNING, Times.FOREVER).stream())
            .filter(time -> !name.isPath())
            .forEach(time -> tables.add(bindings.table(name, time).dataset()));
      }
    }
    Function<Set<DatasetId>, List<Dataset>> found =
        ids -> ids.stream().flatMap(id -> datasets.find(id).stream()).toList();
    return new Subjects(found.apply(tables), found.apply(viewsOver(tables, sql)));
  }

  private static Set<DatasetId> viewsOver(Set<DatasetId> tables, Sql sql) {
    Set<DatasetId> views = new LinkedHashSet<>();
    List<DatasetId> last = List.copyOf(tables);
    while (!last.isEmpty()) {
      last =
          new Producers(sql)
              .viewsOver(last).stream()
                  .map(Map.Entry::getValue)
                  .filter(view -> !tables.contains(view) && views.add(view))
                  .toList();
    }
    return views;
  }

  Dataset get(DatasetId id) {
    return Stream.concat(tables.stream(), views.stream())
        .filter(dataset -> dataset.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
