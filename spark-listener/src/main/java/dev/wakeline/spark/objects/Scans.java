package dev.wakeline.spark.objects;

import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.run.Counts;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Read;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.metric.SQLMetric;
import org.jspecify.annotations.Nullable;

/** Matches the scans of a statement's physical plans with its inputs, to tell what each gave. */
public final class Scans {
  private static final String ROWS = "numOutputRows";

  private final Statement statement;
  private final Catalogs catalogs;

  /** By the part of a relation that its scan shares with it. */
  private final IdentityHashMap<Object, List<DataObject>> byPart = new IdentityHashMap<>();

  private final Map<String, List<DataObject>> byTableName = new HashMap<>();

  public Scans(Statement statement, Catalogs catalogs) {
    this.statement = statement;
    this.catalogs = catalogs;
  }

  /** {@code part} is a file index, a V1 relation, a stream or a V2 table. */
  void expect(Object part, List<DataObject> objects) {
    if (part instanceof Table) {
      // Spark 4 may load the table again before it plans.
      byTableName.put(((Table) part).name(), objects);
    } else {
      byPart.put(part, objects);
    }
  }

  /** The RDDs of that kind that read a V1 relation. */
  List<RDD<?>> rdds(Object relation, String kind) {
    List<RDD<?>> rdds = new ArrayList<>();
    for (SparkPlan scan : PhysicalPlans.scans(roots(), PhysicalPlans.FINAL)) {
      if (Scala.is(scan, "RowDataSourceScanExec")
          && relation.equals(Scala.find(scan, "relation"))) {
        rdds.addAll(Rdds.leaves((RDD<?>) Scala.get(scan, "rdd")));
      }
    }
    rdds.removeIf(rdd -> !Scala.is(rdd, kind));
    return rdds;
  }

  /** Gives each input the sum of its scans, if every one of them can be trusted. */
  public void measure() {
    Set<SparkPlan> planned = PhysicalPlans.scans(roots(), PhysicalPlans.INITIAL);
    Set<SparkPlan> ran = PhysicalPlans.scans(roots(), PhysicalPlans.FINAL);
    // Neither a scan of the first plan nor one under a cache need have run.
    Set<SparkPlan> optional = PhysicalPlans.scans(cachedPlans(ran), PhysicalPlans.FINAL);
    optional.addAll(planned);
    optional.removeIf(scan -> !hasCounted(scan));
    ran.addAll(optional);
    Map<DataObject, Integer> unseen = new HashMap<>();
    planned.forEach(scan -> objects(scan).forEach(object -> unseen.merge(object, 1, Integer::sum)));
    Set<Read> measured = new HashSet<>();
    for (SparkPlan scan : ran) {
      List<DataObject> objects = objects(scan);
      for (DataObject object : objects) {
        unseen.merge(object, -1, Integer::sum);
        Read read = catalogs.run.reads.get(object);
        if (read != null) {
          add(objects.size() == 1 ? scan : null, read, measured.add(read));
        }
      }
    }
    // An adaptive plan may run a scan and then drop it, as when its join proves to be empty.
    for (Read read : measured) {
      if (unseen.getOrDefault(read.object, 0) > 0) {
        add(null, read, false);
      }
    }
  }

  /** A null scan is one whose figures are not known. */
  private void add(@Nullable SparkPlan scan, Read read, boolean first) {
    SQLMetric metric = PhysicalPlans.metric(scan, ROWS);
    Long rows = metric == null ? null : statement.rows(metric.id());
    Long bytes = bytes(scan, rows);
    read.rows = first ? rows : Counts.sum(read.rows, rows);
    read.bytes = first ? bytes : Counts.sum(read.bytes, bytes);
  }

  private boolean hasCounted(SparkPlan scan) {
    SQLMetric metric = PhysicalPlans.metric(scan, ROWS);
    return metric != null && statement.hasCounted(metric.id());
  }

  private static List<SparkPlan> cachedPlans(Set<SparkPlan> scans) {
    return scans.stream()
        .filter(scan -> Scala.is(scan, "InMemoryTableScanExec"))
        .map(scan -> (SparkPlan) Scala.get(Scala.get(scan, "relation"), "cachedPlan"))
        .collect(Collectors.toList());
  }

  /** A Dataset's second action resets the metric, and does not list the files again. */
  private static @Nullable Long bytes(@Nullable SparkPlan scan, @Nullable Long rows) {
    Long size = PhysicalPlans.count(scan, "filesSize");
    return size != null && size == 0 && (rows == null || rows > 0) ? null : size;
  }

  private List<DataObject> objects(SparkPlan scan) {
    Object relation = Scala.find(scan, "relation");
    Object table = Scala.find(scan, "table");
    Object identifier = Scala.find(scan, "tableIdentifier");
    if (Scala.is(scan, "HiveTableScanExec")) {
      identifier = Scala.find(Scala.find(relation, "tableMeta"), "identifier");
    }
    DataObject named =
        identifier instanceof TableIdentifier
            ? catalogs.object((TableIdentifier) identifier)
            : null;
    if (named != null) {
      return Collections.singletonList(named);
    }
    if (table instanceof Table) {
      return byTableName.getOrDefault(((Table) table).name(), Collections.emptyList());
    }
    for (Object part :
        Arrays.asList(relation, Scala.find(relation, "location"), Scala.find(scan, "stream"))) {
      List<DataObject> objects = byPart.get(part);
      if (objects != null) {
        return objects;
      }
    }
    return Collections.emptyList();
  }

  private List<SparkPlan> roots() {
    return statement.executions.stream()
        .filter(Execution::hasEnded)
        .map(PhysicalPlans::root)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }
}
