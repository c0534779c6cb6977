package dev.wakeline.spark.objects;

import dev.wakeline.spark.host.Scala;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.connector.catalog.CatalogPlugin;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;

/** Reads Iceberg's objects by their fields, since their accessors may reload the table. */
final class Iceberg {
  private static final String[] INNER_CATALOGS = {"icebergCatalog", "catalog"};
  private static final int MAX_WRAPPERS = 4;

  /** The last part of db.table.branch_x and the like, which read the table itself. */
  private static final Pattern VERSION =
      Pattern.compile("(branch|tag|snapshot_id|at_timestamp)_.+");

  private Iceberg() {}

  static boolean owns(Object tableOrCatalog) {
    return tableOrCatalog.getClass().getName().startsWith("org.apache.iceberg.");
  }

  static boolean isInMetastore(CatalogPlugin plugin) {
    Object catalog = plugin;
    for (int depth = 0; depth < MAX_WRAPPERS && catalog != null && owns(catalog); depth++) {
      if (Scala.is(catalog, "HiveCatalog")) {
        return true;
      }
      Object wrapper = catalog;
      catalog = null;
      for (String name : INNER_CATALOGS) {
        catalog = catalog == null ? Scala.field(wrapper, name) : catalog;
      }
    }
    return false;
  }

  static boolean selectsVersion(Identifier identifier) {
    return identifier.namespace().length > 1 && VERSION.matcher(identifier.name()).matches();
  }

  /** The table's properties and its location, as far as they are in memory. */
  static Map<String, String> properties(Table table) {
    Object loaded = Scala.field(table, "icebergTable");
    loaded = loaded == null ? Scala.field(table, "table") : loaded;
    Object transaction = Scala.field(loaded, "this$0");
    Object holder = transaction == null ? Scala.field(loaded, "ops") : transaction;
    Object metadata = Scala.field(holder, "currentMetadata");
    metadata = metadata == null ? Scala.field(holder, "current") : metadata;
    Map<String, String> properties = Scala.options(Scala.find(metadata, "properties"));
    properties.put("provider", "iceberg");
    String location = Scala.findText(metadata, "location");
    if (location != null) {
      properties.put("location", location);
    }
    return properties;
  }
}
