package dev.wakeline.collector.accounting;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.lineage.StatementShape;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a run usually costs a dataset, at the price of the run that is held against it.
 *
 * @param median null if there were no runs
 */
record Habit(@Nullable Cost median, int runs) {
  private static final int RUNS = 15;
  private static final int SHARES_READ = 1000;
  private static final int RUNS_COMPARED = 100;

  /** From the latest good runs of the same statement, else of the same job, else of any. */
  static Habit before(Share own, Dataset dataset, Sql sql, Tariff tariff) {
    List<Share> good =
        new Shares(sql)
            .latestOfTable(dataset.id(), LocalDate.EPOCH, own.day(), 0, SHARES_READ).stream()
                .filter(share -> !share.failed() && !Objects.equals(share.runId(), own.runId()))
                .filter(
                    share -> !share.provisional() || share.application().equals(own.application()))
                .toList();
    List<Share> ofJob = good.stream().filter(share -> share.job().equals(own.job())).toList();
    ListMultimap<String, Share> earlier =
        Multimaps.index(ofJob.isEmpty() ? good : ofJob, share -> requireNonNull(share.runId()));
    RunFacts facts = new RunFacts(sql);
    UnaryOperator<String> shapeOf =
        run ->
            StatementShape.of(facts.find(run).flatMap(Run::getStatement).orElse(""), dataset.urn());
    String shape = shapeOf.apply(requireNonNull(own.runId()));
    List<String> alike =
        earlier.keySet().stream()
            .limit(RUNS_COMPARED)
            .filter(run -> shapeOf.apply(run).equals(shape))
            .limit(RUNS)
            .toList();
    Collection<String> chosen = alike.isEmpty() ? earlier.keySet() : alike;
    List<Cost> costs =
        chosen.stream()
            .limit(RUNS)
            .map(run -> valuedLike(own, earlier.get(run), tariff))
            .sorted(Cost.SIZE)
            .toList();
    return new Habit(costs.isEmpty() ? null : costs.get(costs.size() / 2), costs.size());
  }

  private static Cost valuedLike(Share own, Collection<Share> run, Tariff tariff) {
    Tally tally = tariff.tally();
    run.forEach(share -> tally.add(own.pool(), own.day(), share.allocation()));
    return tally.cost();
  }
}
