package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables and chains of a window, a database and a domain, in every order. It holds no
 * transaction and never changes, so it can be kept and shown a page at a time.
 */
public final class UnusedRanking {
  private static final int MAX_TABLES_OF_AN_ITEM = 50;

  private record Ranked(List<Finding> tables, @Nullable Saving saving) {
    Finding first() {
      return tables.get(0);
    }

    Verdict verdict() {
      return first().verdict();
    }

    long bytes() {
      return requireNonNullElse(saving == null ? first().bytes() : saving.bytes(), -1L);
    }
  }

  private final Window window;
  private final Map<UnusedQuery.Sort, List<Ranked>> orders;
  private final UnusedTables.Counts counts;
  private final @Nullable Saving total;
  private final Period costPeriod;
  private final Billing billing;
  private final List<ReadCoverage> coverage;

  /** The query's order and verdict do not matter here. */
  public UnusedRanking(Sql sql, Clock clock, UnusedQuery query) {
    this.window = query.window();
    Survey survey = Survey.ofWarehouse(sql, clock, window);
    List<Dataset> tables = survey.tables();
    DomainRules rules = new Domains(sql).rules();
    Predicate<Dataset> wanted = table -> query.takes(table, rules);
    List<List<Dataset>> chains =
        Chains.among(tables, survey).stream()
            .filter(chain -> chain.stream().anyMatch(wanted))
            .toList();
    Savings savings =
        new Savings(
            sql,
            window,
            survey.demand(),
            chains.stream().flatMap(List::stream).map(Dataset::id).toList());
    List<Ranked> byName =
        chains.stream()
            .map(chain -> rank(chain, survey, savings))
            .sorted(Comparator.comparing(Ranked::verdict).thenComparing(item -> item.first().urn()))
            .toList();
    this.orders =
        Maps.toMap(
            List.of(UnusedQuery.Sort.values()),
            sort -> byName.stream().sorted(orderBy(sort)).toList());
    this.counts = count(tables.stream().filter(wanted), survey);
    this.total =
        savings.sumOf(
            byName.stream()
                .filter(item -> item.verdict() == Verdict.UNUSED)
                .flatMap(item -> item.tables().stream())
                .toList());
    this.costPeriod = savings.period();
    this.billing = savings.billing();
    this.coverage = survey.watch().all();
  }

  private static Ranked rank(List<Dataset> chain, Survey survey, Savings savings) {
    Set<DatasetId> ids = Chains.idsOf(chain);
    List<Finding> tables =
        List.copyOf(Lists.transform(chain, table -> Finding.of(table, ids, survey, savings)));
    return new Ranked(tables, tables.size() == 1 ? tables.get(0).saving() : savings.sumOf(tables));
  }

  private static Comparator<Ranked> orderBy(UnusedQuery.Sort sort) {
    Comparator<Ranked> verdicts = Comparator.comparing(Ranked::verdict);
    return switch (sort) {
      case SAVING ->
          verdicts.thenComparing(Ranked::saving, Comparator.nullsLast(Saving.BY_MONEY.reversed()));
      case SIZE -> verdicts.thenComparing(Comparator.comparingLong(Ranked::bytes).reversed());
      case NAME -> verdicts;
    };
  }

  private static UnusedTables.Counts count(Stream<Dataset> tables, Survey survey) {
    Multiset<Verdict> counts = EnumMultiset.create(Verdict.class);
    tables.forEach(table -> counts.add(survey.verdictOf(table.id())));
    return new UnusedTables.Counts(
        counts.count(Verdict.UNUSED),
        counts.count(Verdict.UNKNOWN),
        counts.count(Verdict.TOO_NEW),
        counts.count(Verdict.USED));
  }

  /** In the query's order, and of its verdict. */
  public UnusedTables page(UnusedQuery query, Paging paging, Sql sql) {
    Page<Ranked> page =
        Page.counted(paging, (offset, limit) -> itemsOf(query).skip(offset).limit(limit).toList());
    return new UnusedTables(
        window,
        counts,
        query.takes(Verdict.UNUSED) ? total : null,
        costPeriod,
        billing,
        coverage,
        describe(page.items(), MAX_TABLES_OF_AN_ITEM, sql),
        page.next());
  }

  /** Ends the page early where its chains would list more tables than this, but after one item. */
  public Paging shortenedTo(int maxTables, UnusedQuery query, Paging paging) {
    int items = 0;
    int tables = 0;
    for (Ranked item : itemsOf(query).skip(paging.offset()).limit(paging.limit()).toList()) {
      tables += Math.min(item.tables().size(), MAX_TABLES_OF_AN_ITEM);
      if (tables > maxTables) {
        break;
      }
      items++;
    }
    return new Paging(Math.max(1, items), paging.cursor());
  }

  private Stream<Ranked> itemsOf(UnusedQuery query) {
    return requireNonNull(orders.get(query.sort())).stream()
        .filter(item -> query.takes(item.verdict()));
  }

  private List<UnusedTables.Item> describe(List<Ranked> items, int limit, Sql sql) {
    Evidence evidence =
        new Evidence(
            sql,
            window,
            items.stream().flatMap(item -> item.tables().stream().limit(limit)).toList());
    List<UnusedTables.Item> described = new ArrayList<>();
    for (Ranked item : items) {
      Set<DatasetId> ids = item.tables().stream().map(Finding::id).collect(toSet());
      described.add(
          new UnusedTables.Item(
              item.first().urn(),
              item.verdict(),
              item.saving(),
              ids.size(),
              item.tables().stream().limit(limit).map(table -> evidence.of(table, ids)).toList()));
    }
    return described;
  }

  /** A row for each table. Those of one chain have one number. */
  Csv csv(UnusedQuery query, Sql sql) {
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
    List<UnusedTables.Item> items = describe(itemsOf(query).toList(), Integer.MAX_VALUE, sql);
    for (int at = 0; at < items.size(); at++) {
      for (TableUse table : items.get(at).tables()) {
        Optional<Saving> saving = Optional.ofNullable(table.saving());
        Optional<LastRead> read = Optional.ofNullable(table.lastRead());
        csv.row(
            at + 1,
            table.urn(),
            table.verdict().inWords(),
            saving.map(Saving::amount).orElse(null),
            billing.currency(),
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
