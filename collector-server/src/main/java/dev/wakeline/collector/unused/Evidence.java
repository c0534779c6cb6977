package dev.wakeline.collector.unused;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.lineage.Observations;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.sizes.LateWrite;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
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

/** Adds to the findings that are shown what the catalog says of their tables now. */
final class Evidence {
  private static final int MAX_LISTED = 20;

  private final Sql sql;
  private final Writers writers;
  private final RunFacts facts;
  private final Sizes sizes;
  private final Observations observations;
  private final Map<DatasetId, Dataset> datasets;
  private final Map<DatasetId, String> owners;
  private final Map<String, Set<DatasetId>> targetsOfJobs = new HashMap<>();

  Evidence(Sql sql, Window window, List<Finding> shown) {
    List<DatasetId> ids = Lists.transform(shown, Finding::id);
    this.sql = sql;
    this.writers = new Writers(sql, window, ids);
    this.facts = new RunFacts(sql);
    this.sizes = new Sizes(sql);
    this.observations = new Observations(sql);
    this.datasets = Maps.uniqueIndex(new Existing(sql).withIds(ids), Dataset::id);
    this.owners = new Owners(sql).namesOf(datasets.values());
  }

  TableUse of(Finding table, Set<DatasetId> chain) {
    DatasetId id = table.id();
    Set<String> labels = new HashSet<>();
    return new TableUse(
        table.urn(),
        table.verdict(),
        table.reason(),
        lastReadOf(table),
        lastWriteOf(id),
        Optional.ofNullable(datasets.get(id))
            .map(Dataset::createdAt)
            .map(Instant::ofEpochMilli)
            .orElse(null),
        table.bytes(),
        owners.get(id),
        table.feeds(),
        writers.lastingOf(id).stream()
            .map(latest -> writerOf(latest, chain))
            .filter(writer -> labels.add(writer.label()))
            .limit(MAX_LISTED)
            .toList(),
        table.saving());
  }

  private @Nullable LastRead lastReadOf(Finding table) {
    return Stream.concat(
            LastRead.latestOf(table.id(), writers.allOf(table.id()), sql).stream(),
            Optional.ofNullable(table.sharedRead()).flatMap(new Readings(sql)::lastWith).stream())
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
