package dev.wakeline.collector.unused;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a survey found of one table. It is small, since one is kept for every table.
 *
 * @param sharedRead the last read that counts, if that named another dataset with the same files
 */
record Finding(
    DatasetId id,
    Urn urn,
    Verdict verdict,
    String reason,
    List<Urn> feeds,
    Reading.@Nullable Key sharedRead,
    @Nullable Long bytes,
    @Nullable Saving saving) {

  private static final int MAX_FEEDS = 20;

  /** Most tables have the same reason and the same saving as many others. */
  private static final Interner<String> REASONS = Interners.newWeakInterner();

  private static final Interner<Saving> SAVINGS = Interners.newWeakInterner();

  static Finding of(Dataset table, Set<DatasetId> chain, Survey survey, Savings savings) {
    DatasetId id = table.id();
    Judgement judgement = survey.judgementOf(table);
    boolean used = judgement.verdict() == Verdict.USED;
    return new Finding(
        id,
        table.urn(),
        judgement.verdict(),
        REASONS.intern(judgement.reason().get()),
        used ? List.of() : firstNamesOf(survey.consumersOf(id), survey.demand().datasets()),
        survey.demand().readingsOf(id).stream()
            .max(Readings.Last.ORDER)
            .map(Readings.Last::key)
            .filter(key -> !key.dataset().equals(id))
            .orElse(null),
        savings.bytesOf(id),
        used ? null : SAVINGS.intern(savings.of(id, chain)));
  }

  private static List<Urn> firstNamesOf(Set<DatasetId> tables, KnownDatasets datasets) {
    return List.copyOf(
        tables.stream().map(id -> datasets.get(id).urn()).sorted().limit(MAX_FEEDS).toList());
  }
}
