package dev.wakeline.collector.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.search.Passage.Field;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.ReadCounts;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes entries into what people are shown: why each matched, and how alive it is. */
final class Hits {
  private static final int MAX_COLUMNS = 5;
  private static final int MAX_DESCRIPTION = 300;

  private record Column(int position, Passage passage, double score) {}

  private final Sql sql;
  private final List<String> words;
  private final Relevance relevance;
  private final Instant now;
  private final Supplier<DomainRules> rules;

  Hits(Sql sql, SearchQuery query, Instant now) {
    this.sql = sql;
    this.words = query.words();
    this.relevance = new Relevance(query, now);
    this.now = now;
    this.rules = Suppliers.memoize(new Domains(sql)::rules);
  }

  Hit dataset(Entry entry) {
    Dataset dataset = new Datasets(sql).get(DatasetId.parse(entry.key()));
    Optional<Definition> definition = new Definitions(sql).of(dataset);
    List<Definition.Field> fields = definition.map(Definition::columns).orElse(List.of());
    List<Column> columns = bestColumns(entry);
    return new Hit(
        dataset.urn(),
        dataset.incarnation(),
        dataset.urn().name(),
        entry.kind(),
        Definitions.typeOf(dataset, definition),
        definition.map(Definition::comment).orElse(null),
        descriptionOf(entry),
        entry.owner(),
        rules
            .get()
            .domainOf(dataset.urn())
            .flatMap(new Domains(sql)::byId)
            .map(Domain::name)
            .orElse(null),
        Splitter.on(Passage.BETWEEN_ITEMS)
            .omitEmptyStrings()
            .splitToList(entry.heading().get(Field.TAGS)),
        new ReadCounts(sql).since(dataset.id(), now.minus(Duration.ofDays(Hit.READ_DAYS - 1))),
        updatedAt(dataset.id()),
        dataset.dropped(),
        columns.stream().map(column -> fields.get(column.position())).toList(),
        Stream.concat(
                Reason.in(entry.heading(), null, words),
                columns.stream()
                    .flatMap(
                        it -> Reason.in(it.passage(), fields.get(it.position()).name(), words)))
            .toList());
  }

  OtherHit other(Entry entry) {
    return new OtherHit(
        entry.kind(),
        entry.address(),
        descriptionOf(entry),
        entry.owner(),
        entry.dropped(),
        Reason.in(entry.heading(), null, words).toList());
  }

  private List<Column> bestColumns(Entry entry) {
    List<Passage> passages = entry.columns();
    return IntStream.range(0, passages.size())
        .mapToObj(at -> new Column(at, passages.get(at), relevance.ofColumn(passages.get(at))))
        .filter(column -> column.score() > 0)
        .sorted(comparingDouble(Column::score).reversed())
        .limit(MAX_COLUMNS)
        .toList();
  }

  /** The files' own times tell of writers that have no hook. */
  private @Nullable Instant updatedAt(DatasetId dataset) {
    Stream<Instant> byRun =
        new RunFacts(sql)
            .dataChangeTimes(dataset, times -> Streams.stream(times).findFirst()).stream()
                .map(Instant::ofEpochMilli);
    return Stream.concat(byRun, new Sizes(sql).filesModifiedAt(dataset).stream())
        .max(Comparator.naturalOrder())
        .orElse(null);
  }

  private static @Nullable String descriptionOf(Entry entry) {
    String whole = entry.heading().get(Field.DESCRIPTION);
    return whole.codePointCount(0, whole.length()) <= MAX_DESCRIPTION
        ? Strings.emptyToNull(whole)
        : whole.substring(0, whole.offsetByCodePoints(0, MAX_DESCRIPTION)) + "…";
  }
}
