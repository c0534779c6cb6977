package dev.wakeline.spark.commands;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.types.StructType;

/** Reads CREATE TABLE and REPLACE TABLE in a V2 catalog, with or without a query. */
final class V2Creations {
  private V2Creations() {}

  static void read(Step step) {
    LogicalPlan query = (LogicalPlan) Scala.find(step.plan, "query");
    step.is(query == null ? "CREATE_TABLE" : Creations.AS_SELECT);
    DataObject object = step.catalogs.objectOf(Scala.get(step.plan, "name"));
    // A JDBC catalog's table has its true name only once it exists, which the inner write sees.
    if (object == null
        || (query != null
            && Scala.is(Scala.get(Scala.get(step.plan, "name"), "catalog"), "JDBCTableCatalog"))) {
      return;
    }
    Step writer = query == null ? null : Creations.innerWrite(step, object);
    if (step.succeeded() && Scala.flag(step.plan, "ignoreIfExists") && writer == null) {
      if (query == null && !step.saw(Creations.CREATED, object)) {
        step.run.partialReasons.add(
            "Spark does not tell whether CREATE TABLE IF NOT EXISTS did anything");
      }
      if (query != null || !step.saw(Creations.CREATED, object)) {
        return;
      }
    }
    Write write = new Write(object, query == null ? WriteMode.CREATE : WriteMode.OVERWRITE);
    write.planned =
        writer != null && Creations.isV2(writer)
            ? step.catalogs.definitionOf(object, Scala.get(writer.plan, "table"))
            : planned(step, object);
    if (step.succeeded()) {
      boolean replaced = step.kind().startsWith("Replace") && !Scala.flag(step.plan, "orCreate");
      step.run
          .addChange(replaced ? ChangeType.ALTER : ChangeType.CREATE, object)
          .setAfter(write.planned);
    }
    if (query == null) {
      step.run.add(write);
      return;
    }
    if (step.succeeded() && writer != null) {
      Inserts.measure(writer, write);
    }
    step.write(write, query, Step.names(query));
  }

  private static TableDefinition planned(Step step, DataObject object) {
    Object specification = Scala.get(step.plan, "tableSpec");
    Map<String, String> properties = new HashMap<>();
    for (String name : Arrays.asList("provider", "location", "comment")) {
      properties.put(name, Scala.findText(specification, name));
    }
    Object catalog = Scala.get(Scala.get(step.plan, "name"), "catalog");
    if (Scala.is(catalog, "BaseCatalog")) {
      properties.putIfAbsent("provider", "iceberg");
    }
    StructType schema = (StructType) Scala.get(step.plan, "tableSchema");
    return step.catalogs.definitions.of(object, Definitions.columns(object, schema), properties);
  }
}
