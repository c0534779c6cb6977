package dev.wakeline.collector.lineage;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;

/**
 * The sensitive labels of some datasets in words, for an export. Without any, the text is empty.
 */
public interface Marks {
  /** Labels rest on lineage, so they are handed to it from outside. */
  interface Reader {
    Marks on(Collection<DatasetId> datasets, Sql sql);
  }

  /** For {@link ColumnFlow#ANY}, what the dataset may hold in a column that is not known. */
  String onColumn(DatasetId dataset, String column);

  String onAllOf(DatasetId dataset);
}
