package dev.wakeline.inventory;

import dev.wakeline.inventory.files.FilesSource;
import dev.wakeline.inventory.jdbc.DatabaseSource;
import dev.wakeline.inventory.metastore.MetastoreSource;
import dev.wakeline.inventory.sql.SqlSource;
import dev.wakeline.polling.Collect;
import dev.wakeline.polling.SourceKind;
import java.util.ArrayList;
import java.util.List;

/**
 * The sources behind {@code wakeline collect metastore}, {@code database}, {@code hdfs} and {@code
 * sql}.
 */
public final class InventorySources {
  private InventorySources() {}

  /** The first argument names the source. */
  public static void main(String[] arguments) {
    List<SourceKind> kinds = new ArrayList<>();

    kinds.add(MetastoreSource.KIND);

    kinds.add(DatabaseSource.KIND);

    kinds.add(FilesSource.KIND);

    kinds.add(SqlSource.KIND);

    Collect.run(kinds, arguments);
  }
}
