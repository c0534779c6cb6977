package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.wakeline.collector.disclosure.ViewText;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Dependants;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.sql.HiveScript;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Judges a script by its net effect, and puts each part of that down to a statement. */
public final class ScriptCheck {
  public static final int MAX_BYTES = 1 << 20;
  private static final int MAX_STATEMENTS = 5000;
  private static final int MAX_QUOTED = 2000;

  private record Blame(int statement, Urn name, Difference difference) {}

  private final Sql sql;
  private final Clock clock;
  private final Tables tables;
  private final CatalogCopy catalog;
  private final Map<Urn, List<Rehearsal.Act>> acts = new HashMap<>();
  private final Map<Urn, List<Blame>> blames = new LinkedHashMap<>();

  private ScriptCheck(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.tables = new Tables(sql);
    this.catalog = new CatalogCopy(tables);
  }

  /** Takes the parameters {@code database} and {@code cluster}. Nothing is executed or stored. */
  public static ScriptReport of(
      String script, Function<String, Optional<String>> parameters, Sql sql, Clock clock) {
    List<HiveScript.Statement> statements = HiveScript.split(script);
    if (statements.isEmpty()) {
      throw Problem.badRequest("The script holds no statement.");
    } else if (statements.size() > MAX_STATEMENTS) {
      throw Problem.tooLarge("A script may hold 5,000 statements at most. Split it.");
    }
    ScriptCheck check = new ScriptCheck(sql, clock);
    Rehearsal rehearsal =
        new Rehearsal(
            check.catalog,
            parameters.apply("cluster").orElse("default"),
            parameters.apply("database").orElse("default").toLowerCase(Locale.ROOT));
    rehearsal.play(statements);
    return check.report(statements, rehearsal);
  }

  public static Problem tooLarge() {
    return Problem.tooLarge("A script may be 1 MiB at most. Split it.");
  }

  private ScriptReport report(List<HiveScript.Statement> statements, Rehearsal rehearsal) {
    rehearsal
        .acts()
        .forEach(act -> acts.computeIfAbsent(act.name(), none -> new ArrayList<>()).add(act));
    List<Effect> effects = catalog.netEffects();
    effects.forEach(effect -> blames.put(effect.name(), blamesFor(effect)));
    Spread spread = new Spread(sql, clock, tables, effects);
    Map<Integer, List<Impact.Job>> jobs = new HashMap<>();
    for (Spread.Verdict verdict : spread.verdicts()) {
      if (verdict.job().outcome() != Impact.Outcome.NOT_AFFECTED
          && !onlyPreparedASwap(verdict.job())) {
        verdict.causes().stream()
            .flatMap(this::statementsBehind)
            .distinct()
            .forEach(
                statement ->
                    jobs.computeIfAbsent(statement, none -> new ArrayList<>()).add(verdict.job()));
      }
    }
    Map<Integer, List<Blame>> blamed =
        blames.values().stream().flatMap(List::stream).collect(groupingBy(Blame::statement));
    Set<Integer> risky =
        rehearsal.acts().stream()
            .filter(act -> Risk.worstOf(act.differences()) != Risk.SAFE)
            .map(Rehearsal.Act::statement)
            .collect(toSet());
    MetricsAtRisk metrics = new MetricsAtRisk(sql);
    List<ScriptReport.Statement> judged = new ArrayList<>();
    List<ScriptReport.Unjudged> unjudged = new ArrayList<>();
    for (int index = 0; index < statements.size(); index++) {
      int line = statements.get(index).line();
      String text = Ascii.truncate(statements.get(index).text(), MAX_QUOTED, "…");
      List<Blame> own = blamed.getOrDefault(index, List.of());
      Optional<String> problem = rehearsal.problemOf(index);
      problem.ifPresent(reason -> unjudged.add(new ScriptReport.Unjudged(line, text, reason)));
      Risk risk = Risk.worstOf(own.stream().map(Blame::difference).toList());
      if (problem.isEmpty() || risk != Risk.SAFE || jobs.containsKey(index)) {
        List<ScriptReport.Change> changes = changesOf(own);
        List<Impact.Job> broken = jobs.getOrDefault(index, List.of());
        judged.add(
            new ScriptReport.Statement(
                line,
                text,
                risk,
                changes,
                risky.contains(index) && risk == Risk.SAFE,
                broken,
                metrics.ifMade(changes, broken)));
      }
    }
    return ScriptReport.of(judged, unjudged, spread.truncated());
  }

  private boolean onlyPreparedASwap(Impact.Job job) {
    return !job.scheduled() && job.urn() != null && wasSwappedIn(job.urn());
  }

  /**
   * A table that takes the place of one which nobody reads, such as its backup, is being retired.
   */
  private boolean wasSwappedIn(Urn name) {
    return catalog
        .displacedBy(name)
        .filter(old -> !new Dependants(sql, new ResolvedRuns(sql)).reading(old.id(), 1).isEmpty())
        .isPresent();
  }

  private List<Blame> blamesFor(Effect effect) {
    Urn name = effect.name();
    if (wasSwappedIn(name)) {
      return List.of();
    }
    List<Blame> found = new ArrayList<>();
    for (Difference net : effect.shift().differences()) {
      int statement =
          lastAct(name, net::equals)
              .or(
                  () ->
                      lastAct(
                          name,
                          made ->
                              made.kind() == net.kind()
                                  && Objects.equals(made.column(), net.column())))
              .or(
                  () ->
                      lastAct(
                          name, made -> net.column() != null && net.column().equals(made.column())))
              .orElseGet(() -> lastActOn(name));
      found.add(new Blame(statement, name, net));
    }
    if (effect.shift().gone()) {
      // What was done to it before is not undone by its going.
      for (Rehearsal.Act act : actsOn(name)) {
        act.differences().stream()
            .filter(made -> made.column() != null)
            .forEach(made -> found.add(new Blame(act.statement(), name, made)));
      }
    }
    return found;
  }

  private Optional<Integer> lastAct(Urn name, Predicate<Difference> wanted) {
    return Lists.reverse(actsOn(name)).stream()
        .filter(act -> act.differences().stream().anyMatch(wanted))
        .map(Rehearsal.Act::statement)
        .findFirst();
  }

  /** The statement that last put a table under the name, or else the last to touch it. */
  private int lastActOn(Urn name) {
    List<Rehearsal.Act> newestFirst = Lists.reverse(actsOn(name));
    return newestFirst.stream()
        .filter(act -> act.differences().isEmpty())
        .findFirst()
        .orElse(newestFirst.get(0))
        .statement();
  }

  private List<Rehearsal.Act> actsOn(Urn name) {
    return requireNonNull(acts.get(name));
  }

  private Stream<Integer> statementsBehind(Cause cause) {
    List<Blame> all = blames.getOrDefault(cause.table(), List.of());
    List<Blame> ofColumn =
        all.stream()
            .filter(blame -> Objects.equals(cause.column(), blame.difference().column()))
            .toList();
    List<Blame> behind =
        ofColumn.isEmpty() || (cause.column() == null && catalog.find(cause.table()).isPresent())
            ? all
            : ofColumn;
    return behind.isEmpty()
        ? Stream.of(lastActOn(cause.table()))
        : behind.stream().map(Blame::statement);
  }

  private static List<ScriptReport.Change> changesOf(List<Blame> blames) {
    return blames.stream()
        .collect(groupingBy(Blame::name, LinkedHashMap::new, mapping(Blame::difference, toList())))
        .entrySet()
        .stream()
        .map(
            entry ->
                new ScriptReport.Change(
                    entry.getKey(),
                    entry.getValue().stream()
                        .map(new ViewText(entry.getKey(), null)::shownIn)
                        .toList()))
        .toList();
  }
}
