package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ranks the tables and chains by what their going would save. It changes nothing. */
public final class UnusedRanking {
  private static final int MAX_TABLES_OF_AN_ITEM = 50;

  private record Ranked(List<Dataset> tables, Verdict verdict, @Nullable Saving saving) {}

  private final UnusedQuery query;
  private final Survey survey;
  private final Savings savings;
  private final Evidence evidence;
  private final List<Ranked> ranked;

  public UnusedRanking(Sql sql, Clock clock, UnusedQuery query) {
    this.query = query;
    this.survey = new Survey(sql, clock, query.window());
    List<Dataset> tables =
        survey.demand().tables().values().stream()
            .filter(table -> query.takes(survey.verdictOf(table.id())))
            .toList();
    List<List<Dataset>> chains =
        Chains.among(tables, survey).stream()
            .filter(chain -> chain.stream().anyMatch(query::takes))
            .toList();
    this.savings =
        new Savings(
            sql,
            query.window(),
            survey.demand(),
            chains.stream().flatMap(List::stream).map(Dataset::id).toList());
    this.evidence = new Evidence(sql, survey, savings);
    this.ranked = chains.stream().map(this::rank).sorted(order()).toList();
  }

  private Ranked rank(List<Dataset> chain) {
    Verdict verdict = survey.verdictOf(chain.get(0).id());
    return new Ranked(
        chain,
        verdict,
        verdict == Verdict.USED ? null : savings.ofAll(List.of(Chains.idsOf(chain))).orElseThrow());
  }

  private Comparator<Ranked> order() {
    Comparator<Ranked> verdicts = Comparator.comparing(Ranked::verdict);
    Comparator<Ranked> sorted =
        switch (query.sort()) {
          case SAVING ->
              verdicts.thenComparing(
                  Ranked::saving, Comparator.nullsLast(Saving.BY_MONEY.reversed()));
          case SIZE -> verdicts.thenComparing(Comparator.comparingLong(this::bytesOf).reversed());
          case NAME -> verdicts;
        };
    return sorted.thenComparing(item -> item.tables().get(0).urn());
  }

  private long bytesOf(Ranked item) {
    Saving saving = item.saving();
    return requireNonNullElse(
        saving == null ? savings.bytesOf(item.tables().get(0).id()) : saving.bytes(), -1L);
  }

  public UnusedTables page(Paging paging) {
    Page<UnusedTables.Item> page =
        Page.counted(paging, (offset, limit) -> ranked.stream().skip(offset).limit(limit).toList())
            .map(item -> describe(item, MAX_TABLES_OF_AN_ITEM));
    Multiset<Verdict> counts = EnumMultiset.create(Verdict.class);
    survey.demand().tables().values().stream()
        .filter(query::takes)
        .forEach(table -> counts.add(survey.verdictOf(table.id())));
    return new UnusedTables(
        query.window(),
        new UnusedTables.Counts(
            counts.count(Verdict.UNUSED),
            counts.count(Verdict.UNKNOWN),
            counts.count(Verdict.TOO_NEW),
            counts.count(Verdict.USED)),
        savings
            .ofAll(
                ranked.stream()
                    .filter(item -> item.verdict() == Verdict.UNUSED)
                    .map(item -> Chains.idsOf(item.tables()))
                    .toList())
            .orElse(null),
        savings.period(),
        savings.billing(),
        survey.watch().all(),
        page.items(),
        page.next());
  }

  private UnusedTables.Item describe(Ranked item, int limit) {
    Set<DatasetId> ids = Chains.idsOf(item.tables());
    return new UnusedTables.Item(
        item.tables().get(0).urn(),
        item.verdict(),
        item.saving(),
        ids.size(),
        item.tables().stream().limit(limit).map(table -> evidence.of(table, ids)).toList());
  }

  /** A row for each table. Those of one chain have one number. */
  Csv csv() {
    Csv csv = new Csv();
    csv.row(
        "item",
        "urn",
        "verdict",
        "saving",
        "currency",
        "more may be saved",
        "compute",
        "vcore-seconds",
        "storage",
        "bytes freed",
        "bytes",
        "last read",
        "last reader",
        "last write",
        "owner",
        "jobs",
        "reason");
    for (int at = 0; at < ranked.size(); at++) {
      for (TableUse table : describe(ranked.get(at), Integer.MAX_VALUE).tables()) {
        Optional<Saving> saving = Optional.ofNullable(table.saving());
        Optional<LastRead> read = Optional.ofNullable(table.lastRead());
        csv.row(
            at + 1,
            table.urn(),
            table.verdict().inWords(),
            saving.map(Saving::amount).orElse(null),
            savings.billing().currency(),
            saving.map(Saving::partial).orElse(null),
            saving.map(any -> any.compute().amount()).orElse(null),
            saving.map(any -> any.compute().vcoreSeconds()).orElse(null),
            saving.map(Saving::storage).orElse(null),
            saving.map(Saving::bytes).orElse(null),
            table.bytes(),
            read.map(LastRead::at).orElse(null),
            read.map(LastRead::reader).orElse(null),
            table.lastWriteAt(),
            table.owner(),
            table.jobs().stream().map(TableUse.Writer::inWords).collect(joining(", ")),
            table.reason());
      }
    }
    return csv;
  }
}
