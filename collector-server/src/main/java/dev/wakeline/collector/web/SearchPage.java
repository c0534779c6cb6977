package dev.wakeline.collector.web;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.search.Facet;
import dev.wakeline.collector.search.Hit;
import dev.wakeline.collector.search.Kind;
import dev.wakeline.collector.search.Place;
import dev.wakeline.collector.search.Search;
import dev.wakeline.collector.search.SearchProjection;
import dev.wakeline.collector.search.SearchQuery;
import dev.wakeline.collector.search.Shortcut;
import dev.wakeline.collector.search.Shortcuts;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What matches some words and filters. With neither, it lists every dataset. */
record SearchPage(
    Status status,
    String typed,
    SearchQuery query,
    Search.Found found,
    @Nullable Shortcut shortcut,
    boolean indexing,
    boolean hasDomains,
    Href self,
    Pager pager) {
  static final List<String> PARAMETERS =
      List.of(
          "q",
          "kind",
          "platform",
          "system",
          "database",
          "domain",
          "owner",
          "tag",
          "dropped",
          "limit");

  private static final int VALUES_OFFERED = 5;

  static SearchPage read(Parameters parameters, Sql sql, Clock clock) {
    SearchQuery query = SearchQuery.from(parameters);
    Paging paging = Paging.from(parameters);
    Search.Found found = new Search(sql, clock).find(query, paging);
    String typed = parameters.optional("q").orElse("");
    Href self = Href.keeping("/", parameters, PARAMETERS.toArray(String[]::new)).with("q", typed);
    return new SearchPage(
        Status.read(sql),
        typed,
        query,
        found,
        query.filters().isEmpty() ? new Shortcuts(sql, clock).find(parameters).orElse(null) : null,
        SearchProjection.hasBacklog(sql),
        query.domain().isPresent() || !new Domains(sql).all().isEmpty(),
        self,
        Pager.of(self, "cursor", paging, new Page<>(found.items(), found.next())));
  }

  static Href href(Shortcut shortcut) {
    return switch (shortcut.kind()) {
      case RUN -> Href.run(shortcut.id());
      case APPLICATION -> ApplicationPage.href(shortcut.id());
      case EXECUTION -> Href.to(ApplicationsPage.PATH).with("execution", shortcut.id());
      case FLOW_RUN -> Href.to("/execution").with("id", shortcut.id());
      case FLOW -> Href.to("/flow").with("name", shortcut.id());
      case JOB -> Href.job(shortcut.id());
      case DATASET -> Href.dataset(Urn.stored(shortcut.id()));
    };
  }

  static String nameOf(Kind kind) {
    return switch (kind) {
      case TABLE -> Say.text("Tables");
      case VIEW -> Say.text("Views");
      case PATH -> Say.text("Paths");
      case TOPIC -> Say.text("Topics");
      case INDEX -> Say.text("Indexes");
      case REPORT -> Say.text("Reports");
      case METRIC -> Say.text("Metrics");
      case MODEL -> Say.text("Models");
      case JOB -> Say.text("Jobs");
      case DOMAIN -> Say.text("Domains");
    };
  }

  boolean catalogIsEmpty() {
    return query.isBlank() && found.nothing() && !indexing && pager.first() == null;
  }

  List<ShownHit> hits() {
    return ShownHit.allOf(found, query.words());
  }

  /**
   * Topics and indexes are rare, and are also a platform each. Domains have a list of their own.
   */
  List<Kind> kinds() {
    return Stream.of(Kind.values())
        .filter(
            kind -> isChosen(kind) || !List.of(Kind.TOPIC, Kind.INDEX, Kind.DOMAIN).contains(kind))
        .toList();
  }

  boolean isChosen(@Nullable Kind kind) {
    return query.kind().orElse(null) == kind;
  }

  Href of(@Nullable Kind kind) {
    return narrowed(Facet.KIND, kind == null ? null : kind.lowerCase());
  }

  String valueOf(Facet facet) {
    return query.filters().getOrDefault(facet, "");
  }

  /** A null value takes the filter away. */
  Href narrowed(Facet facet, @Nullable String value) {
    return self.with(facet.parameter(), value);
  }

  Href unfiltered() {
    return Href.to("/").with("q", typed);
  }

  /** The commonest on this page. */
  List<String> offered(Facet facet) {
    return found.items().stream()
        .flatMap(hit -> valuesOf(hit, facet))
        .filter(value -> !value.isEmpty() && !value.equalsIgnoreCase(valueOf(facet)))
        .collect(groupingBy(value -> value, LinkedHashMap::new, counting()))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .limit(VALUES_OFFERED)
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Stream<String> valuesOf(Hit hit, Facet facet) {
    Place place = Place.of(hit.urn());
    return switch (facet) {
      case KIND -> Stream.of(hit.kind().lowerCase());
      case PLATFORM -> Stream.of(place.platform());
      case SYSTEM -> Stream.of(place.system());
      case DATABASE -> Stream.of(place.database());
      case OWNER -> Stream.ofNullable(hit.owner());
      case TAG -> hit.tags().stream();
      case DOMAIN -> Stream.ofNullable(hit.domain());
    };
  }
}
