package dev.wakeline.spark.commands;

import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads the commands that make tables and views. */
final class Creations {
  private static final String CREATED = "CreateTableEvent";
  private static final String AS_SELECT = "CREATE_TABLE_AS_SELECT";

  private Creations() {}

  /** Returns false for any other command. */
  static boolean read(Step step) {
    switch (step.kind()) {
      case "CreateTableCommand":
      case "CreateDataSourceTableCommand":
        CatalogTable table = (CatalogTable) Scala.get(step.plan, "table");
        empty(step, table.identifier(), table);
        return true;
      case "CreateTableLikeCommand":
        empty(step, (TableIdentifier) Scala.get(step.plan, "targetTable"), null);
        return true;
      case "CreateHiveTableAsSelectCommand":
        asSelect(step, (CatalogTable) Scala.get(step.plan, "tableDesc"));
        return true;
      case "CreateDataSourceTableAsSelectCommand":
        asSelect(step, (CatalogTable) Scala.get(step.plan, "table"));
        return true;
      case "SaveAsV1TableCommand":
        step.is(AS_SELECT);
        // It runs the commands that Spark 3.5 runs without it, unless it fails first.
        if (!step.succeeded() && step.inner().isEmpty()) {
          asSelect(step, (CatalogTable) Scala.get(step.plan, "tableDesc"));
        }
        return true;
      case "CreateTable":
      case "ReplaceTable":
      case "CreateTableAsSelect":
      case "ReplaceTableAsSelect":
        inV2Catalog(step);
        return true;
      case "CreateViewCommand":
      case "AlterViewAsCommand":
        Views.read(step);
        return true;
      default:
        return false;
    }
  }

  private static void empty(Step step, TableIdentifier name, @Nullable CatalogTable table) {
    step.is("CREATE_TABLE");
    DataObject object = step.table(name, CREATED);
    if (object == null || (step.succeeded() && !step.saw(CREATED, object))) {
      return;
    }
    Write write = new Write(object, WriteMode.CREATE);
    // Without columns, Spark takes them from the data or the SerDe, and does not show us.
    if (table != null && table.schema().fields().length > 0) {
      write.planned = step.catalogs.definitions.of(object, table);
    }
    step.run.add(write);
    if (step.succeeded()) {
      step.run.addChange(ChangeType.CREATE, object).setAfter(write.planned);
    }
  }

  private static void asSelect(Step step, CatalogTable table) {
    step.is(AS_SELECT);
    LogicalPlan query = Trees.plan(step.plan, "query");
    DataObject object = step.table(table.identifier(), CREATED);
    Step writer = innerWrite(step, object);
    Write written = writer == null || isV2(writer) ? null : Inserts.fileTarget(writer);
    String mode = Scala.text(step.plan, "mode");
    boolean created = step.event(CREATED, null, table.identifier().table()) != null;
    if (step.succeeded() && !created && mode.equals("Ignore")) {
      return;
    }
    object = object == null && written != null ? written.object : object;
    if (object == null) {
      step.readOnly(query, step.plan);
      return;
    }
    boolean appends = mode.equals("Append") && !created;
    Write write = new Write(object, appends ? WriteMode.APPEND : WriteMode.OVERWRITE);
    Object given = Scala.find(step.plan, "outputColumnNames");
    List<String> names = given == null ? Step.names(query) : Scala.elements(given);
    CatalogTable stored = writer == null ? null : Inserts.table(writer);
    if (object.type == ObjectType.TABLE) {
      TableDefinition definition =
          stored == null
              ? planned(step, object, table, names)
              : step.catalogs.definitions.of(object, stored);
      if (written != null && written.object.type == ObjectType.PATH) {
        definition.setLocation(written.object.name);
      }
      write.definition = appends && stored != null ? definition : null;
      write.planned = appends ? null : definition;
    }
    if (step.succeeded() && writer != null) {
      Inserts.measure(writer, write);
    }
    if (step.succeeded() && created) {
      step.run.addChange(ChangeType.CREATE, object).setAfter(write.planned);
    }
    step.write(write, query, names);
  }

  private static TableDefinition planned(
      Step step, DataObject object, CatalogTable table, List<String> names) {
    List<Column> columns = Definitions.columns(object, Trees.output(Scala.get(step.plan, "query")));
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).setName(object.column(names.get(i)));
    }
    return step.catalogs.definitions.of(object, table, columns);
  }

  /** The command inside this one that writes its rows: to the same table, or to a bare folder. */
  static @Nullable Step innerWrite(Step step, @Nullable DataObject target) {
    for (Step inner : step.inner()) {
      DataObject written = null;
      if (isV2(inner)) {
        written = step.catalogs.objectOf(Scala.get(inner.plan, "table"));
      } else if (inner.kind().equals("InsertIntoHadoopFsRelationCommand")
          || inner.kind().equals("InsertIntoHiveTable")) {
        Write write = Inserts.fileTarget(inner);
        written = write == null ? null : write.object;
      }
      if (written != null && (Objects.equals(written, target) || written.type == ObjectType.PATH)) {
        step.reading.accountFor(inner.execution);
        return inner;
      }
    }
    return null;
  }

  private static boolean isV2(Step step) {
    return step.kind().equals("AppendData") || step.kind().equals("OverwriteByExpression");
  }

  private static void inV2Catalog(Step step) {
    LogicalPlan query = (LogicalPlan) Scala.find(step.plan, "query");
    step.is(query == null ? "CREATE_TABLE" : AS_SELECT);
    DataObject object = step.catalogs.objectOf(Scala.get(step.plan, "name"));
    // A JDBC catalog's table has its true name only once it exists, which the inner write sees.
    if (object == null
        || (query != null
            && Scala.is(Scala.get(Scala.get(step.plan, "name"), "catalog"), "JDBCTableCatalog"))) {
      return;
    }
    Step writer = query == null ? null : innerWrite(step, object);
    if (step.succeeded() && Scala.flag(step.plan, "ignoreIfExists") && writer == null) {
      if (query == null && !step.saw(CREATED, object)) {
        step.run.partialReasons.add(
            "Spark does not tell whether CREATE TABLE IF NOT EXISTS did anything");
      }
      if (query != null || !step.saw(CREATED, object)) {
        return;
      }
    }
    Write write = new Write(object, query == null ? WriteMode.CREATE : WriteMode.OVERWRITE);
    write.planned =
        writer != null && isV2(writer)
            ? step.catalogs.definitionOf(object, Scala.get(writer.plan, "table"))
            : plannedInV2(step, object);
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

  private static TableDefinition plannedInV2(Step step, DataObject object) {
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
