package dev.wakeline.spark.query;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/** The analyzer drops the arguments of grouping_id(a, b), so only the text still has them. */
final class GroupingIds {
  /** A call's arguments, and what follows the call in its item of the select list. */
  private static final Pattern CALL =
      Pattern.compile("(?i)grouping_(?:_id|id\\s*+\\(\\s*+([^)]{0,2000}+)\\))(?=([^,]{0,200}+))");

  private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_]++");

  private GroupingIds() {}

  /**
   * On Spark 3.5 a column's own text may be the whole select list, or another clause. So the calls
   * that count are those before its alias, if it has one.
   */
  static boolean hasArguments(Expression column) {
    String own = Trees.fragment(column);
    List<Boolean> calls = new ArrayList<>();
    if (column instanceof Alias) {
      String alias = ((Alias) column).name();
      String statement = Objects.toString(Scala.findText(column.origin(), "sqlText"), "");
      calls = calls(own, alias);
      calls = calls.isEmpty() ? calls(statement, alias) : calls;
    }
    return (calls.isEmpty() ? calls(own, null) : calls).contains(true);
  }

  /** Whether each call before that alias, or else each call, has arguments. */
  private static List<Boolean> calls(String text, @Nullable String alias) {
    List<Boolean> calls = new ArrayList<>();
    for (Matcher call = CALL.matcher(text); call.find(); ) {
      if (alias == null || BETWEEN_NAMES.splitAsStream(call.group(2)).anyMatch(alias::equals)) {
        calls.add(call.group(1) != null && !call.group(1).isEmpty());
      }
    }
    return calls;
  }
}
