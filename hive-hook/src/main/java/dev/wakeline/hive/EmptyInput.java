package dev.wakeline.hive;

import java.util.List;
import org.apache.hadoop.hive.ql.exec.GroupByOperator;
import org.apache.hadoop.hive.ql.exec.LimitOperator;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.exec.SelectOperator;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;
import org.apache.hadoop.hive.ql.plan.LimitDesc;
import org.jspecify.annotations.Nullable;

/**
 * Tells from the plan what a MapReduce reducer wrote when it got no input. Such a reducer reports
 * no counters, yet an aggregate over nothing still gives a row.
 */
final class EmptyInput {
  private EmptyInput() {}

  /** The rows that reach the operator; null if that depends on their values. */
  static @Nullable Long rowsInto(Operator<?> operator) {
    long rows = 0;
    if (operator.getParentOperators() != null) {
      for (Operator<?> parent : operator.getParentOperators()) {
        Long fromParent = rowsOutOf(parent);
        if (fromParent == null) {
          return null;
        }
        rows += fromParent;
      }
    }
    return rows;
  }

  private static @Nullable Long rowsOutOf(Operator<?> operator) {
    if (operator instanceof GroupByOperator) {
      GroupByDesc aggregate = ((GroupByOperator) operator).getConf();
      if (HiveVersions.groupingKeys(aggregate).isEmpty()) {
        return 1L;
      }
      // Whether a grand total appears depends on the version.
      List<?> groupingSets = aggregate.getListGroupingSets();
      if (groupingSets != null && !groupingSets.isEmpty()) {
        return null;
      }
    }
    Long rows = rowsInto(operator);
    if (rows == null || rows == 0 || operator instanceof SelectOperator) {
      return rows;
    }
    if (operator instanceof LimitOperator) {
      LimitDesc limit = ((LimitOperator) operator).getConf();
      long offset = limit.getOffset() == null ? 0 : limit.getOffset();
      return Math.min(limit.getLimit(), Math.max(0, rows - offset));
    }
    return null;
  }
}
