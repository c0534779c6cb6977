package dev.wakeline.collector.changes;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.SchemaVersion;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
    return since(dataset, anchor).follow(column, anchor);
  }

  /** For following many columns, none of which has an earlier anchor. */
  public Trail since(DatasetId dataset, long anchor) {
    Differences differences = new Differences(sql);
    // A job may make the same alteration every night.
    Map<List<Long>, List<Difference>> known = new HashMap<>();
    List<Rename> renames = new ArrayList<>();
    for (Change change :
        sql.list(
            "SELECT json FROM changes INDEXED BY changes_altered WHERE kind = 'ALTERED' AND dataset = ? AND time > ? ORDER BY time, place",
            ChangeLog::read,
            dataset,
            anchor)) {
      for (Difference difference :
          known.computeIfAbsent(
              Arrays.asList(change.before(), change.after()), pair -> differences.of(change))) {
        if (difference.kind() == Difference.Kind.COLUMN_RENAMED
            && change.setting() != Change.Setting.OVERRULED) {
          renames.add(
              new Rename(
                  change.time(),
                  requireNonNull(difference.from()),
                  requireNonNull(difference.to())));
        }
      }
    }
    return new Trail(renames);
  }

  private record Rename(long time, String from, String to) {}

  /** One dataset's renames. Those of one change never share a name, so their order is free. */
  public static final class Trail {
    private final List<Rename> oldestFirst;

    private Trail(List<Rename> oldestFirst) {
      this.oldestFirst = oldestFirst;
    }

    public String follow(String column, long anchor) {
      String name = column;
      for (Rename rename : oldestFirst) {
        if (rename.time() > anchor && rename.from().equals(name)) {
          name = rename.to();
        }
      }
      return name;
    }

    /** The column's name, and each that may have led to it. */
    public Set<String> namesOf(String column) {
      Set<String> names = new HashSet<>(Set.of(column));
      for (Rename rename : Lists.reverse(oldestFirst)) {
        if (names.contains(rename.to())) {
          names.add(rename.from());
        }
      }
      return names;
    }
  }
}
