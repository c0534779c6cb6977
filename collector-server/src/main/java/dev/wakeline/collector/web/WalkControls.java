package dev.wakeline.collector.web;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.lineage.Side;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a lineage graph, all of which is in the URL.
 *
 * @param path that of the page which holds the graph
 */
record WalkControls(String path, Dataset root, Parameters asked) {
  /** With more, the address grows too long for a request's headers. */
  static final int MAX_SIDES = 100;

  /** Those that links to other datasets carry along. */
  private static final String[] SETTINGS = {
    "direction", "depth", "limit", "asOf", "past", "jobs", "cost"
  };

  private static final Set<String> CONTROLLED =
      Set.of("direction", "depth", "asOf", "past", "jobs", "cost");

  private static final int FAN_OUT = 12;
  private static final int DEFAULT_LIMIT = 60;
  private static final List<Integer> DEPTHS = List.of(1, 2, 3, 4, 5, 10, 100);

  /** A column has few neighbours, and its story is the whole way to its origin. */
  private static final int MIN_COLUMN_DEPTH = 10;

  /** For the panel on a dataset's page. */
  static WalkControls read(Dataset root, Parameters parameters) {
    return new WalkControls("/dataset", root, parameters);
  }

  LineageQuery query() {
    LineageQuery query = LineageQuery.from(asked, 1, DEFAULT_LIMIT);
    return query.withMaxNodes(Math.min(query.maxNodes(), Drawing.MAX_CARDS));
  }

  LineageQuery traceQuery() {
    LineageQuery query = LineageQuery.from(asked, 1, DEFAULT_LIMIT);
    return query.withDepth(Math.max(query.depth(), MIN_COLUMN_DEPTH));
  }

  /** Whoever names a limit wants that many, even around one hub. */
  int fanOut() {
    return asked.optional("limit").isPresent() ? query().maxNodes() : FAN_OUT;
  }

  @Nullable String column() {
    return asked.optional("column").orElse(null);
  }

  /** The sides that were opened by hand, in that order. */
  List<Side> opened() {
    return sides("open");
  }

  /** The sides within the depth that were collapsed by hand. */
  List<Side> collapsed() {
    return sides("shut");
  }

  private List<Side> sides(String name) {
    return asked.optional(name, WalkControls::parseSides).orElse(List.of());
  }

  private static List<Side> parseSides(String text) {
    List<String> sides = Splitter.on('_').omitEmptyStrings().splitToList(text);
    if (sides.size() > MAX_SIDES) {
      throw new IllegalArgumentException("give at most " + MAX_SIDES + " sides.");
    }
    return sides.stream().map(Side::parse).toList();
  }

  /** The dataset whose id is in that parameter, or else the root. */
  Dataset dataset(String parameter, Sql sql) {
    return asked.optional(parameter, DatasetId::parse).map(id -> existing(id, sql)).orElse(root);
  }

  static Dataset existing(DatasetId id, Sql sql) {
    return new Datasets(sql)
        .find(id)
        .orElseThrow(() -> Problem.notFound("The catalog no longer has that dataset."));
  }

  /** The graph's page, with its settings but nothing opened or traced. */
  Href page() {
    return href(root.urn(), root.incarnation(), root.dropped());
  }

  Href href(Urn urn, int incarnation, boolean dropped) {
    return href(urn, incarnation).with("incarnation", dropped ? incarnation : null);
  }

  Href href(Urn urn, int incarnation) {
    return Href.to(path)
        .with("urn", urn)
        .with("incarnation", incarnation)
        .withAllOf(Href.keeping(path, asked, SETTINGS));
  }

  /** Another page or part of the same graph, as it stands. */
  Href stateAt(String otherPath) {
    return Href.to(otherPath)
        .withAllOf(page())
        .withAllOf(Href.keeping(path, asked, "open", "shut", "column", "of"));
  }

  /** The state that the form has no control for. */
  Map<String, String> hiddenFields() {
    return Maps.filterKeys(stateAt(path).parameters(), name -> !CONTROLLED.contains(name));
  }

  /** Only a dataset of the same warehouse goes by its short name. */
  String name(Urn urn) {
    boolean foreign = root.urn().isTable() && !urn.authority().equals(root.urn().authority());
    return foreign ? urn.toString() : urn.label();
  }

  List<Integer> depthChoices() {
    return Stream.concat(DEPTHS.stream(), Stream.of(query().depth())).distinct().sorted().toList();
  }

  String asOfDate() {
    Instant asOf = query().asOf();
    return asOf == null ? "" : LocalDate.ofInstant(asOf, ZoneOffset.UTC).toString();
  }
}
