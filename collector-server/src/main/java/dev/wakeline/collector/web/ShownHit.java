package dev.wakeline.collector.web;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.search.Excerpt;
import dev.wakeline.collector.search.Hit;
import dev.wakeline.collector.search.OtherHit;
import dev.wakeline.collector.search.Passage.Field;
import dev.wakeline.collector.search.Reason;
import dev.wakeline.collector.search.Search;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a list of results, with the query's words marked.
 *
 * @param system where its name alone does not tell where it is; else empty
 * @param about what is said of it: that which matches, or else its description or comment
 * @param dataset null for a domain, a metric, a model or a job
 */
record ShownHit(
    Href href,
    Excerpt name,
    String type,
    String system,
    boolean dropped,
    List<Excerpt> about,
    List<Column> columns,
    @Nullable String owner,
    @Nullable Hit dataset) {
  private static final String USUAL_SYSTEM = "hive://default";
  private static final int COLUMNS_SHOWN = 3;

  /** A column that matches, with what is said of it. */
  record Column(String href, Excerpt name, List<Excerpt> about) {}

  /** Domains, metrics and models first, since they explain the tables; and jobs last. */
  static List<ShownHit> allOf(Search.Found found, List<String> words) {
    List<ShownHit> others = found.others().stream().map(hit -> of(hit, words)).toList();
    return Stream.of(
            others.stream().filter(hit -> !hit.isJob()),
            found.items().stream().map(hit -> of(hit, words)),
            others.stream().filter(ShownHit::isJob))
        .flatMap(some -> some)
        .toList();
  }

  static ShownHit of(Hit hit, List<String> words) {
    Urn urn = hit.urn();
    Href href = Href.dataset(urn, hit.incarnation(), hit.dropped());
    String system = urn.scheme() + "://" + urn.authority();
    return new ShownHit(
        href,
        Excerpt.whole(hit.name(), words),
        hit.type(),
        system.equals(USUAL_SYSTEM) || urn.authority().isEmpty() ? "" : system,
        hit.dropped(),
        about(hit.reasons(), null, hit.description() == null ? hit.comment() : hit.description()),
        hit.columns().stream()
            .limit(COLUMNS_SHOWN)
            .map(
                column ->
                    new Column(
                        href + "#" + SchemaPanel.idOf(column.name()),
                        Excerpt.whole(column.name(), words),
                        about(hit.reasons(), column.name(), column.comment())))
            .toList(),
        hit.owner(),
        hit);
  }

  private static ShownHit of(OtherHit hit, List<String> words) {
    Href href =
        switch (hit.kind()) {
          case METRIC -> Href.to("/metric").with("name", hit.name());
          case MODEL -> Href.to("/model").with("name", hit.name());
          case DOMAIN -> DomainPage.href(hit.name());
          default -> Href.job(hit.name());
        };
    return new ShownHit(
        href,
        Excerpt.whole(hit.name(), words),
        hit.kind().lowerCase(),
        "",
        hit.dropped(),
        about(hit.reasons(), null, hit.description()),
        List.of(),
        hit.owner(),
        null);
  }

  /** A dataset's own name and tags are shown in any case. */
  private static List<Excerpt> about(
      List<Reason> reasons, @Nullable String column, @Nullable String otherwise) {
    List<Excerpt> matches =
        reasons.stream()
            .filter(reason -> Objects.equals(reason.column(), column))
            .filter(reason -> reason.field() != Field.NAME)
            .filter(reason -> column != null || reason.field() != Field.TAGS)
            .map(Reason::excerpt)
            .toList();
    return matches.isEmpty() && otherwise != null && !otherwise.isBlank()
        ? List.of(Excerpt.around(otherwise, List.of()))
        : matches;
  }

  boolean isJob() {
    return type.equals("job");
  }

  /** Whether it takes a column to tell why it was found. */
  boolean matchesOnlyByColumns() {
    return !columns.isEmpty() && !name.matched() && about.stream().noneMatch(Excerpt::matched);
  }
}
