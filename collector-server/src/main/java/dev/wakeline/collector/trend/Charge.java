package dev.wakeline.collector.trend;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.collector.attribution.Shares;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Tally;
import dev.wakeline.collector.cost.Tariff;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/**
 * What a table paid for one run in one application on one day.
 *
 * @param method how the share was found, in words
 * @param idle the part in which no task ran
 */
public record Charge(
    LocalDate day,
    String runId,
    Instant startedAt,
    String user,
    String application,
    String queue,
    String method,
    boolean estimated,
    boolean failed,
    boolean provisional,
    @JsonUnwrapped Cost cost,
    Cost idle) {
  /** The latest day first. */
  public static Page<Charge> list(Dataset table, Period period, Paging paging, Sql sql) {

    Tariff tariff = Tariff.read(sql);
    RunFacts runs = new RunFacts(sql);
    return Page.counted(
            paging,
            (start, limit) ->
                new Shares(sql).latestOfTable(table.id(), period.from(), period.to(), start, limit))
        .map(share -> of(share, runs.find(share.runId()).orElseThrow(), tariff));
  }

  private static Charge of(Share share, Run run, Tariff tariff) {
    Tally idle = tariff.tally();
    idle.add(share.pool(), share.day(), share.idle());
    return new Charge(
        share.day(),
        run.getId(),
        Instant.ofEpochMilli(run.getStartedAt()),
        share.user(),
        share.application(),
        share.pool().queue(),
        share.methodInWords(),
        share.estimated(),
        share.failed(),
        share.provisional(),
        tariff.costOf(List.of(share)),
        idle.cost());
  }
}
