package dev.wakeline.inventory.sql;

import dev.wakeline.events.inventory.ConditionKind;
import dev.wakeline.events.inventory.ConditionResult;
import dev.wakeline.events.inventory.RowCondition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks conditions: each key in a scan of its own, and all the others together. */
final class Inspector {
  private static final int MAX_IN_ONE_SCAN = 200;

  private record Check(String id, String sum) {}

  private final Server server;
  private final Part part;
  private final List<ConditionResult> results = new ArrayList<>();

  private Inspector(Server server, Part part) {
    this.server = server;
    this.part = part;
  }

  /** One for each condition. */
  static List<ConditionResult> results(List<RowCondition> conditions, Part part, Server server)
      throws InterruptedException {
    Inspector inspector = new Inspector(server, part);
    inspector.checkRows(
        conditions.stream().filter(any -> any.getKind() != ConditionKind.UNIQUE).toList());
    for (RowCondition condition : conditions) {
      if (condition.getKind() == ConditionKind.UNIQUE) {
        inspector.checkKey(condition);
      }
    }
    return inspector.results;
  }

  static ConditionResult failed(String id, Unanswered why) {
    return new ConditionResult(id, null, null, why.reason());
  }

  private void checkRows(List<RowCondition> conditions) throws InterruptedException {
    List<Check> checks = new ArrayList<>();
    for (RowCondition condition : conditions) {
      try {
        checks.add(new Check(condition.getId(), Violations.sum(condition, part)));
      } catch (Unanswered why) {
        results.add(failed(condition.getId(), why));
      }
    }
    for (int start = 0; start < checks.size(); start += MAX_IN_ONE_SCAN) {
      scan(checks.subList(start, Math.min(checks.size(), start + MAX_IN_ONE_SCAN)));
    }
  }

  /** A scan that fails is halved, until the conditions to blame stand alone. */
  private void scan(List<Check> checks) throws InterruptedException {
    List<String> figures = new ArrayList<>(List.of(part.dialect().rowCount()));
    checks.forEach(check -> figures.add(check.sum()));
    try {
      List<@Nullable String> row = server.row(part.select(figures));
      for (int index = 0; index < checks.size(); index++) {
        add(checks.get(index).id(), row.get(0), row.get(index + 1));
      }
    } catch (Unanswered why) {
      if (checks.size() == 1 || server.isOutOfTime()) {
        checks.forEach(check -> results.add(failed(check.id(), why)));
      } else {
        scan(checks.subList(0, checks.size() / 2));
        scan(checks.subList(checks.size() / 2, checks.size()));
      }
    }
  }

  private void checkKey(RowCondition key) throws InterruptedException {
    try {
      List<@Nullable String> row = server.row(Violations.repeats(key, part));
      add(key.getId(), row.get(0), row.get(1));
    } catch (Unanswered why) {
      results.add(failed(key.getId(), why));
    }
  }

  private void add(String id, @Nullable String rows, @Nullable String violations) {
    results.add(new ConditionResult(id, Server.count(rows), Server.count(violations), null));
  }
}
