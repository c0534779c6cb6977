package dev.wakeline.collector.unused;

import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Observations;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.sizes.LateWrite;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what is shown of a table. */
final class Evidence {
  private static final int MAX_LISTED = 20;

  private final Sql sql;
  private final Survey survey;
  private final Savings savings;
  private final RunFacts facts;
  private final Sizes sizes;
  private final Definitions definitions;
  private final Observations observations;
  private final Map<DatasetId, String> setOwners;
  private final Map<String, Set<DatasetId>> targetsOfJobs = new HashMap<>();

  Evidence(Sql sql, Survey survey, Savings savings) {
    this.sql = sql;
    this.survey = survey;
    this.savings = savings;
    this.facts = new RunFacts(sql);
    this.sizes = new Sizes(sql);
    this.definitions = new Definitions(sql);
    this.observations = new Observations(sql);
    this.setOwners = new Owners(sql).allSet();
  }

  TableUse of(Dataset table, Set<DatasetId> chain) {
    DatasetId id = table.id();
    Judgement judgement = survey.of(table);
    boolean used = judgement.verdict() == Verdict.USED;
    Set<String> labels = new HashSet<>();
    return new TableUse(
        table.urn(),
        judgement.verdict(),
        judgement.reason().get(),
        lastReadOf(id),
        lastWriteOf(id),
        Times.instantOrNull(table.createdAt()),
        savings.bytesOf(id),
        Optional.ofNullable(setOwners.get(id)).or(() -> definitions.ownerOf(table)).orElse(null),
        used
            ? List.of()
            : survey.consumersOf(id).stream()
                .flatMap(consumer -> survey.demand().find(consumer).stream())
                .map(Dataset::urn)
                .sorted()
                .limit(MAX_LISTED)
                .toList(),
        savings.jobsOf(id).stream()
            .map(latest -> writerOf(latest, chain))
            .filter(writer -> labels.add(writer.label()))
            .limit(MAX_LISTED)
            .toList(),
        used ? null : savings.of(id, chain));
  }

  private @Nullable LastRead lastReadOf(DatasetId table) {
    return Stream.concat(
            LastRead.latestOf(table, savings.producersOf(table), sql).stream(),
            survey.demand().readingsOf(table).stream())
        .max(Readings.Last.ORDER)
        .map(last -> LastRead.of(last, facts))
        .orElse(null);
  }

  /** The files' own times tell of writers that have no hook. */
  private @Nullable Instant lastWriteOf(DatasetId table) {
    return Stream.concat(
            facts.lastDataChangeAt(table).map(Instant::ofEpochMilli).stream(),
            sizes.lastWritten(table, 1).stream().map(LateWrite::at))
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  private TableUse.Writer writerOf(Producers.Latest latest, Set<DatasetId> chain) {
    Job job = latest.producer().job();
    boolean named = job.kind() == Job.Kind.NAMED;
    Set<DatasetId> targets =
        named
            ? targetsOfJobs.computeIfAbsent(job.name(), name -> observations.madeBy(name).keySet())
            : Set.of();
    return new TableUse.Writer(
        job.label(),
        named ? job.name() : null,
        Instant.ofEpochMilli(latest.time()),
        Sets.difference(targets, chain).size());
  }
}
