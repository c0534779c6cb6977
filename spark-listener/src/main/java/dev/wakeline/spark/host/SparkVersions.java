package dev.wakeline.spark.host;

import dev.wakeline.emitter.Keywords;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SparkPlan;
import org.jspecify.annotations.Nullable;

/** What differs between the versions of Spark. */
public final class SparkVersions {
  private SparkVersions() {}

  /** Null if the analysis failed. */
  public static @Nullable LogicalPlan analyzedPlan(QueryExecution query) {
    return (LogicalPlan) ifComputed(query, "analyzed", "lazyAnalyzed");
  }

  public static @Nullable SparkPlan executedPlan(QueryExecution query) {
    return (SparkPlan) ifComputed(query, "executedPlan", "lazyExecutedPlan");
  }

  public static @Nullable RDD<?> rdd(QueryExecution query) {
    return (RDD<?>) ifComputed(query, "toRdd", "lazyToRdd");
  }

  /** A phase is a lazy value on 3.5, and a LazyTry from 4.0. Its accessor would compute it. */
  private static @Nullable Object ifComputed(QueryExecution query, String on3, String on4) {
    Object lazy = Scala.field(query, on4);
    if (lazy == null) {
      return Scala.field(query, on3);
    }
    Object attempt = Scala.field(lazy, "tryT");
    return attempt != null && Scala.flag(attempt, "isSuccess") ? Scala.get(attempt, "get") : null;
  }

  /**
   * Spark 4's analyzer loses the text of a CREATE statement, but the parts of the command keep it.
   * A DataFrame that came from SQL has the text of a query, and an earlier view is a View node.
   */
  public static @Nullable String statementOfCreate(LogicalPlan command) {
    for (String accessor : Arrays.asList("query", "plan", "name")) {
      Object part = Scala.find(command, accessor);
      while (part instanceof LogicalPlan && !Scala.kind(part).equals("View")) {
        String text = Trees.statement((LogicalPlan) part);
        if (text != null) {
          List<String> verb = Keywords.of(text, 1);
          return verb.contains("create") || verb.contains("replace") ? text : null;
        }
        List<LogicalPlan> children = Trees.children((LogicalPlan) part);
        part = children.isEmpty() ? null : children.get(0);
      }
    }
    return null;
  }

  /** From 4.0, asking a Dataset for its RDD is an execution, though as a rule it reads nothing. */
  public static boolean onlyMakesRdd(@Nullable String action) {
    return "rdd".equals(action);
  }

  /** The session's class moved to another package in 4.0. */
  public static Object session(QueryExecution query) {
    return Scala.get(query, "sparkSession");
  }

  /** From 4.0, a stream's scan has the table's relation inside it. */
  public static Object streamedRelation(LogicalPlan scan) {
    Object relation = Scala.find(scan, "relation");
    return relation == null ? scan : relation;
  }

  /** What a micro-batch writes to: a relation or, before 4.2, a table that may have none. */
  public static Object streamTarget(LogicalPlan write) {
    Object relation = Scala.find(write, "relation");
    return relation == null ? write : relation;
  }

  /** The context that Spark is building, when it makes its listeners, and else the active one. */
  public static SparkContext context() throws ReflectiveOperationException {
    Object companion =
        Class.forName("org.apache.spark.SparkContext$").getField("MODULE$").get(null);
    Object unfinished = Scala.field(companion, "contextBeingConstructed");
    return (SparkContext) (unfinished == null ? Scala.get(companion, "getActive") : unfinished);
  }
}
