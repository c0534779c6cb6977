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
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Reads the commands that make tables and views. */
final class Creations {
  static final String CREATED = "CreateTableEvent";
  static final String AS_SELECT = "CREATE_TABLE_AS_SELECT";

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
        save(step, (CatalogTable) Scala.get(step.plan, "tableDesc"));
        return true;
      case "CreateTable":
      case "ReplaceTable":
      case "CreateTableAsSelect":
      case "ReplaceTableAsSelect":
        V2Creations.read(step);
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

  /** Spark 4's saveAsTable drops the old table itself, and runs the commands of 3.5's inside it. */
  private static void save(Step step, CatalogTable table) {
    step.is(AS_SELECT);
    String name = table.identifier().table();
    TableEvent drop =
        step.event("DropTableEvent", Scala.findText(table.identifier(), "database"), name);
    List<TableEvent> events = step.execution.catalogEvents;
    TableEvent creation = step.event(CREATED, null, name);
    // A drop after the creation only cleans up after a failure.
    if (drop != null
        && !step.catalogs.isPrivate
        && (creation == null || events.indexOf(drop) < events.indexOf(creation))) {
      step.run.addChange(ChangeType.DROP, DataObject.table(drop.database(), drop.name()));
    }
    if (!step.succeeded() && step.inner().isEmpty()) {
      asSelect(step, table);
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
    step.run.operation =
        appends && AS_SELECT.equals(step.run.operation) ? "INSERT" : step.run.operation;
    Write write = new Write(object, mode.equals("Append") ? WriteMode.APPEND : WriteMode.OVERWRITE);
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

  static boolean isV2(Step step) {
    return step.kind().equals("AppendData") || step.kind().equals("OverwriteByExpression");
  }
}
