package dev.wakeline.collector.changes;

import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.SchemaVersion;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;

/** Lets what people attach to a column's name follow the column when it is renamed. */
public final class ColumnRenames {
  private final Sql sql;

  public ColumnRenames(Sql sql) {
    this.sql = sql;
  }

  /**
   * The time to keep with a column's name: that of the schema in which it was seen. The present
   * time would miss a rename whose event is still on its way.
   */
  public long anchorOf(DatasetId dataset) {
    return new Datasets(sql)
        .versions(dataset, 1).stream().findFirst().map(SchemaVersion::time).orElse(Times.BEGINNING);
  }

  /** The last name of the column that had this one at the anchor. It may be gone since. */
  public String follow(DatasetId dataset, String column, long anchor) {
    Differences differences = new Differences(sql);
    String name = column;
    for (Change change :
        sql.list(
            "SELECT json FROM changes INDEXED BY changes_altered WHERE kind = 'ALTERED' AND dataset = ? AND time > ? ORDER BY time, place",
            ChangeLog::read,
            dataset,
            anchor)) {
      name = after(differences.of(change), name);
    }
    return name;
  }

  private static String after(Iterable<Difference> differences, String column) {
    for (Difference difference : differences) {
      if (difference.kind() == Difference.Kind.COLUMN_RENAMED
          && column.equals(difference.from())
          && difference.to() != null) {
        return difference.to();
      }
    }
    return column;
  }
}
