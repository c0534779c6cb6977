package dev.wakeline.collector.sync;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.sync.SyncPlan.Fate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One name among the columns of both tables. The catalog keeps them in lower case. */
record Match(String name, @Nullable Field source, @Nullable Field target, Fate fate) {

  /** The target's columns in its order, and then those that only the source has. */
  static List<Match> byName(List<Field> source, List<Field> target, Set<String> skipped) {
    Map<String, Field> unmatched = new LinkedHashMap<>();
    source.forEach(column -> unmatched.put(column.name(), column));
    List<Match> matches = new ArrayList<>();
    for (Field column : target) {
      Field from = unmatched.remove(column.name());
      Fate fate = from == null || skipped.contains(column.name()) ? Fate.LEFT_EMPTY : Fate.COPIED;
      matches.add(
          new Match(column.name(), from, column, column.partition() ? Fate.PARTITION : fate));
    }
    unmatched.forEach((name, from) -> matches.add(new Match(name, from, null, Fate.NOT_COPIED)));
    return matches;
  }

  boolean isCopied() {
    return fate == Fate.COPIED;
  }

  String sourceType() {
    return requireNonNull(source).type();
  }

  String targetType() {
    return requireNonNull(target).type();
  }
}
