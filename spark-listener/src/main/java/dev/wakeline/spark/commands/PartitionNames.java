package dev.wakeline.spark.commands;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Partition;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.run.Secrets;
import dev.wakeline.spark.run.Write;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.jspecify.annotations.Nullable;

/** Names partitions as Hive does: dt=2026-03-09/hr=10. */
final class PartitionNames {
  private PartitionNames() {}

  /** Notes the leading keys that the statement fixes and, if those are all, the partition. */
  static void fix(Write write, Map<String, String> values, List<String> keys, Secrets secrets) {
    Map<String, String> leading = new LinkedHashMap<>();
    for (String key : keys) {
      String value = values.get(key.toLowerCase(Locale.ROOT));
      if (value == null) {
        break;
      }
      leading.put(key.toLowerCase(Locale.ROOT), value);
    }
    if (!leading.isEmpty()) {
      write.staticPartition = of(leading, secrets);
      if (leading.size() == keys.size()) {
        write.add(new Partition(write.staticPartition, null));
      }
    }
  }

  /** The partition that a V2 overwrite replaces. Null unless the condition only fixes columns. */
  static @Nullable String ofCondition(Expression condition, Secrets secrets) {
    List<Expression> operands = Trees.children(condition);
    if (Scala.kind(condition).equals("And")) {
      String left = ofCondition(operands.get(0), secrets);
      String right = ofCondition(operands.get(1), secrets);
      return left == null || right == null ? null : left + "/" + right;
    }
    // The analyzer makes this of a PARTITION clause, whose values are still text.
    if (!Scala.kind(condition).equals("EqualNullSafe") || !(operands.get(0) instanceof Attribute)) {
      return null;
    }
    Object value = Scala.find(Scala.find(operands.get(1), "child"), "value");
    String key = ((Attribute) operands.get(0)).name().toLowerCase(Locale.ROOT);
    return value == null ? null : of(Collections.singletonMap(key, value.toString()), secrets);
  }

  static String of(Map<String, String> values, Secrets secrets) {
    StringJoiner name = new StringJoiner("/");
    values.forEach(
        (key, value) ->
            name.add(
                Spelling.escaped(key)
                    + "="
                    + (value.isEmpty()
                        ? Spelling.DEFAULT_PARTITION
                        : Spelling.escaped(secrets.withoutSiteMatches(value)))));
    return name.toString();
  }
}
