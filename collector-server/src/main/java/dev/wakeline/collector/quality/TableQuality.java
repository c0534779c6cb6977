package dev.wakeline.collector.quality;

import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table's checks, made as they are asked for.
 *
 * @param verdict failed if any has; else unknown if one that was asked for is, or none has passed
 * @param queried whether a query for a rule of it has ever been answered
 * @param history the newest first
 */
public record TableQuality(
    Urn urn, State verdict, List<Line> checks, boolean queried, List<Past> history) {
  /**
   * One check.
   *
   * @param since when it was first found so; null if that is only now
   * @param waiting whether a query is due, whose answer may change it
   * @param cause the table upstream whose alert stands for this failure too
   * @param rule null for a built-in check as it comes
   */
  public record Line(
      String name,
      String title,
      State state,
      String evidence,
      @Nullable Instant since,
      boolean waiting,
      @Nullable Urn cause,
      @Nullable Rule rule) {
    public boolean takesAQuery() {
      return rule != null && rule.demand().concernsRows();
    }
  }

  /** What a check once found. */
  public record Past(Instant at, String title, State state, String evidence) {}

  public static TableQuality of(Dataset table, Sql sql, Clock clock) {
    Results results = new Results(sql);
    List<Result> stored = results.of(table.id());
    List<Line> lines =
        Examination.of(table, sql, clock).checks().stream()
            .map(check -> lineOf(check, stored, table.id()))
            .toList();
    return new TableQuality(
        table.urn(),
        verdictOn(lines),
        lines,
        new Inspections(sql).anyOf(table),
        results.historyOf(table.id()).stream()
            .map(
                past ->
                    new Past(
                        past.at,
                        shown(past.title, table.id()),
                        past.state,
                        shown(past.evidence, table.id())))
            .toList());
  }

  private static Line lineOf(Examination.Check check, List<Result> stored, DatasetId table) {
    Finding found = check.finding();
    Optional<Result> same =
        stored.stream()
            .filter(
                result ->
                    result.name().equals(check.name()) && result.finding().state() == found.state())
            .findFirst();
    return new Line(
        check.name(),
        shown(check.title(), table),
        found.state(),
        shown(found.evidence(), table),
        same.map(result -> Instant.ofEpochMilli(result.since())).orElse(null),
        found.waiting(),
        same.map(Result::cause).orElse(null),
        check.rule() == null ? null : check.rule().shownOn(table));
  }

  /** What is said of a rule may quote its values. */
  static String shown(String sentence, DatasetId table) {
    return StoredText.sentence(sentence, Origin.of(table)).shown();
  }

  private static State verdictOn(List<Line> lines) {
    if (lines.stream().anyMatch(line -> line.state() == State.FAILED)) {
      return State.FAILED;
    }
    boolean open =
        lines.stream().anyMatch(line -> line.state() == State.UNKNOWN && line.rule() != null);
    return open || lines.stream().noneMatch(line -> line.state() == State.PASSED)
        ? State.UNKNOWN
        : State.PASSED;
  }
}
