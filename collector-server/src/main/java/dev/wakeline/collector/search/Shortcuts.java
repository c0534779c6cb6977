package dev.wakeline.collector.search;

import dev.wakeline.collector.applications.Applications;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.PathLookup;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Executions;
import dev.wakeline.collector.workflow.ScheduledJobs;
import dev.wakeline.collector.workflow.Workflows;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the ids of runs, applications, jobs and executions, and paths. */
public final class Shortcuts {
  private static final Pattern APPLICATION = Pattern.compile("application_\\d+_\\d+");

  /** Each of these ids holds the two numbers of its application. */
  private static final Pattern PART_OF_APPLICATION =
      Pattern.compile(
          "(?:appattempt|job|task|attempt|dag|vertex|container(?:_e\\d+)?)(_\\d+_\\d+)(?:_\\w+)?");

  private final Sql sql;
  private final Clock clock;
  private final RunFacts runs;
  private final Applications applications;

  public Shortcuts(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.runs = new RunFacts(sql);
    this.applications = new Applications(sql);
  }

  public Optional<Shortcut> find(Parameters search) {
    return search.optional("q").flatMap(this::find);
  }

  /** For a text that led nowhere, if it has the form of one of YARN's ids. */
  public static Optional<String> whyUnknown(String text) {
    return Optional.of(applicationIn(text.strip()))
        .filter(APPLICATION.asMatchPredicate())
        .map(
            id ->
                "Nothing is known of "
                    + id
                    + ". It appears once YARN has been polled, or a run has named it.");
  }

  private static String applicationIn(String text) {
    Matcher part = PART_OF_APPLICATION.matcher(text);
    return part.matches() ? "application" + part.group(1) : text;
  }

  private Optional<Shortcut> find(String text) {
    return runs.find(text)
        .or(() -> text.startsWith("dag_") ? runs.latestIn(text) : Optional.empty())
        .map(run -> new Shortcut(Shortcut.Kind.RUN, run.getId()))
        .or(() -> application(text))
        .or(() -> ofScheduler(text))
        .or(() -> execution(text))
        .or(() -> dataset(text));
  }

  private Optional<Shortcut> application(String text) {
    String id = applicationIn(text);
    boolean known =
        applications.find(id).isPresent()
            || applications.historyOf(id).isPresent()
            || runs.latestIn(id).isPresent();
    return known ? Optional.of(new Shortcut(Shortcut.Kind.APPLICATION, id)) : Optional.empty();
  }

  private Optional<Shortcut> ofScheduler(String text) {
    if (!new Executions(sql).withId(text).isEmpty()) {
      return Optional.of(new Shortcut(Shortcut.Kind.FLOW_RUN, text));
    } else if (!new Workflows(sql).named(text).isEmpty()) {
      return Optional.of(new Shortcut(Shortcut.Kind.FLOW, text));
    }
    return new ScheduledJobs(sql).find(text).map(job -> new Shortcut(Shortcut.Kind.JOB, text));
  }

  private Optional<Shortcut> execution(String text) {
    return applications.ofExecution(text, 0, 1).stream()
        .findFirst()
        .map(any -> new Shortcut(Shortcut.Kind.EXECUTION, text));
  }

  private Optional<Shortcut> dataset(String text) {
    List<Dataset> holders = new PathLookup(sql).holders(text, clock.millis());
    return holders.size() == 1
        ? Optional.of(new Shortcut(Shortcut.Kind.DATASET, holders.get(0).urn().toString()))
        : Optional.empty();
  }
}
