package dev.wakeline.collector.labels;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.ColumnFlow;
import java.util.Comparator;

/** A class of data in a column, by today's name of the column, or somewhere in a dataset. */
public record LabelKey(DatasetId dataset, String column, String dataClass) {
  static final Comparator<LabelKey> ORDER =
      Comparator.comparing(LabelKey::dataset)
          .thenComparing(LabelKey::column)
          .thenComparing(LabelKey::dataClass);

  public boolean wholeTable() {
    return column.equals(ColumnFlow.ANY);
  }
}
