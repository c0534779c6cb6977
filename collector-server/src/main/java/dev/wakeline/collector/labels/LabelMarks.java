package dev.wakeline.collector.labels;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Marks;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Stream;

/** Labels as the exports of lineage and of the dictionary give them. */
public record LabelMarks(Map<DatasetId, TableLabels> labels) implements Marks {
  public static LabelMarks on(Collection<DatasetId> datasets, Sql sql) {
    return new LabelMarks(new Labels(sql).onEach(datasets));
  }

  public TableLabels of(DatasetId dataset) {
    return labels.getOrDefault(dataset, TableLabels.NONE);
  }

  @Override
  public String onColumn(DatasetId dataset, String column) {
    return inWords(of(dataset).on(column).stream());
  }

  @Override
  public String onAllOf(DatasetId dataset) {
    return inWords(of(dataset).holding());
  }

  private static String inWords(Stream<Label> labels) {
    return labels.map(label -> LabelTag.of(label).inWords()).distinct().collect(joining(", "));
  }
}
