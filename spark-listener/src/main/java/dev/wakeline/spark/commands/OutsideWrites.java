package dev.wakeline.spark.commands;

import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Jdbc;
import dev.wakeline.spark.objects.Kafka;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Formula;
import dev.wakeline.spark.run.Lineage;
import dev.wakeline.spark.run.Write;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Reads writes through a V1 provider, such as those of JDBC and Kafka. */
final class OutsideWrites {
  private static final String TOPIC = "topic";
  private static final Pattern TOPIC_LITERAL = Pattern.compile("'([\\w.-]++)'");

  private OutsideWrites() {}

  static void read(Step step) {
    LogicalPlan query = Trees.plan(step.plan, "query");
    Object target = Scala.find(step.plan, "logicalRelation");
    Object provider =
        Scala.get(target == null ? step.plan : target, target == null ? "dataSource" : "relation");
    Object given = Scala.find(Scala.find(provider, "jdbcOptions"), "parameters");
    Map<String, String> options =
        Scala.options(given == null ? Scala.find(step.plan, "options") : given);
    if (Scala.is(provider, "KafkaSourceProvider")) {
      toKafka(step, query, options, null);
      return;
    }
    boolean jdbc = Scala.is(provider, "JdbcRelationProvider") || Scala.is(provider, "JDBCRelation");
    CatalogTable table = (CatalogTable) Scala.find(target, "catalogTable");
    DataObject object = table == null ? null : step.catalogs.object(table);
    if (object == null && jdbc) {
      object = Jdbc.object(options, step.catalogs.secrets, step.run);
    }
    if (object == null) {
      step.readOnly(query, provider);
      return;
    }
    String mode = Scala.findText(step.plan, "mode");
    boolean replaces = mode == null ? Scala.flag(step.plan, "overwrite") : !mode.equals("Append");
    Write write = new Write(object, replaces ? WriteMode.OVERWRITE : WriteMode.APPEND);
    write.definition = table == null ? null : step.catalogs.definition(object, table);
    if (jdbc && step.succeeded()) {
      if ("Ignore".equals(mode) && work(step).stream().allMatch(inner -> inner.jobs == 0)) {
        return;
      }
      measureByTasks(step, write);
    }
    // An INSERT into a JDBC relation saves to it again, in a command of its own.
    for (Step inner : step.inner()) {
      if (target != null && inner.kind().equals("SaveIntoDataSourceCommand")) {
        step.reading.accountFor(inner.execution);
      }
    }
    step.write(write, query, Step.names(query));
  }

  /** For the writers that count records in their tasks' metrics and nowhere else. */
  static void measureByTasks(Step step, Write write) {
    if (!step.reading.statement.incomplete) {
      write.rows = work(step).stream().mapToLong(execution -> execution.recordsWritten).sum();
    }
  }

  /** The step's execution, and those inside it that do its work. */
  private static List<Execution> work(Step step) {
    List<Execution> work = new ArrayList<>();
    work.add(step.execution);
    for (Execution inner : step.reading.statement.executions) {
      if (step.execution.encloses(inner)
          && step.reading.steps(inner).stream()
              .allMatch(it -> it.kind().equals("SaveIntoDataSourceCommand"))) {
        work.add(inner);
      }
    }
    return work;
  }

  /** Without the option, each row names its own topic, which we know only if it is a literal. */
  static void toKafka(
      Step step, LogicalPlan query, Map<String, String> options, @Nullable Long rows) {
    List<String> names = Step.names(query);
    List<String> fields = new ArrayList<>(names);
    fields.retainAll(Arrays.asList("key", "value", "headers", "partition", TOPIC));
    Lineage lineage = step.reading.queries.write(query, fields, names);
    Formula column = lineage.columns.remove(TOPIC);
    Matcher literal =
        TOPIC_LITERAL.matcher(column == null || column.expression == null ? "" : column.expression);
    String topic = options.getOrDefault(TOPIC, literal.matches() ? literal.group(1) : null);
    if (topic == null) {
      step.run.partialReasons.add("The Kafka topics that are written depend on the data");
      return;
    }
    Write write = new Write(Kafka.topic(topic, options), WriteMode.APPEND);
    write.lineage = lineage;
    write.rows = rows;
    step.run.add(write);
  }
}
