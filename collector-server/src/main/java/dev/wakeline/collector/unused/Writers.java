package dev.wakeline.collector.unused;

import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Conditions;
import dev.wakeline.collector.lineage.Dependants;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jobs that write some tables. */
final class Writers {
  /** A job that no scheduler has is taken to have ended once it has not run for so long. */
  private static final long LONGEST_PAUSE = 35 * Window.DAY;

  private final Window window;
  private final Jobs jobs;
  private final Declarations declarations;
  private final Conditions conditions;
  private final Dependants dependants;
  private final ListMultimap<DatasetId, Producers.Latest> producers;
  private final Map<DatasetId, List<Producers.Latest>> running = new HashMap<>();

  Writers(Sql sql, Window window, Collection<DatasetId> tables) {
    this.window = window;
    this.jobs = new Jobs(sql);
    this.declarations = new Declarations(sql);
    this.conditions = new Conditions(sql, Times.FOREVER);
    this.dependants = new Dependants(sql, new ResolvedRuns(sql));
    this.producers = new Producers(sql).of(tables);
  }

  /** The latest first. */
  List<Producers.Latest> allOf(DatasetId table) {
    return producers.get(table);
  }

  /** Those that will write it again. What was done once saves nothing by not being done again. */
  List<Producers.Latest> lastingOf(DatasetId table) {
    List<Producers.Latest> all = producers.get(table);
    return all.isEmpty()
        ? all
        : running.computeIfAbsent(table, none -> all.stream().filter(this::runsAgain).toList());
  }

  /** A job with a name is meant to run again, unless it ran once and another has gone on since. */
  private boolean wasOutlived(Producers.Latest latest) {
    return producers.get(latest.producer().target()).get(0).time() > latest.time() + Window.DAY
        && !dependants.rhythmOf(latest.producer()).recurs();
  }

  private boolean runsAgain(Producers.Latest latest) {
    Producer producer = latest.producer();
    Job job = producer.job();
    boolean recent = window.end() - latest.time() < LONGEST_PAUSE;
    boolean expected =
        switch (job.kind()) {
          case VIEW -> false;
          case DECLARED -> declarations.isInForce(job.name());
          case NAMED ->
              (recent && !wasOutlived(latest))
                  || jobs.scheduleOf(job.name()) == Jobs.Prospect.SCHEDULED;
          case USER, STATEMENT -> recent && dependants.rhythmOf(producer).recurs();
        };
    return expected && conditions.of(producer, latest.time()).state().holds();
  }
}
