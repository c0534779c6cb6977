package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.ColumnTrace;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.lineage.LineageQuery;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns that a column's values go to or come from, with what happens to them on the way. */
final class Copies {
  private static final int MAX_DEPTH = 10;
  private static final int MAX_COLUMNS = 200;
  private static final String NAME = "(?:`[^`]++`|\"[^\"]++\"|[\\p{L}_][\\p{L}\\p{N}_$]*+)";
  private static final Pattern BARE = Pattern.compile(NAME + "(?:\\." + NAME + "){0,3}+");

  /** {@code doubts} are the reasons why a rule may not carry over; none for a plain copy. */
  record Copy(Urn table, String column, int hops, Set<String> doubts) {}

  private final Direction direction;
  private final RowFlow rowFlow;
  private final ColumnTrace trace;
  private final Map<String, ColumnTrace.Node> nodes;
  private final Sql sql;

  Copies(
      Dataset table, String column, Direction direction, Demand.Kind rule, Sql sql, Clock clock) {
    this.rowFlow = new RowFlow(direction, rule, sql, clock);
    this.direction = direction;
    this.sql = sql;
    this.trace =
        ColumnWalk.from(
            table, column, new LineageQuery(direction, MAX_DEPTH, MAX_COLUMNS, null, false), sql);
    this.nodes = Maps.uniqueIndex(trace.nodes(), ColumnTrace.Node::id);
  }

  boolean isCut() {
    return trace.truncated() || trace.nodes().stream().anyMatch(ColumnTrace.Node::beyondDepth);
  }

  /** The nearest first. A doubt on any way to a column holds for it, and for all beyond it. */
  List<Copy> all() {
    Map<String, Set<String>> doubts = new HashMap<>();
    Map<ColumnTrace.Link, Set<String>> steps = Maps.toMap(trace.edges(), this::doubtsOn);
    boolean grown = true;
    while (grown) {
      grown = false;
      for (Map.Entry<ColumnTrace.Link, Set<String>> step : steps.entrySet()) {
        boolean down = direction == Direction.DOWN;
        Set<String> near =
            Set.copyOf(
                doubts.getOrDefault(
                    down ? step.getKey().fromId() : step.getKey().toId(), Set.of()));
        grown |=
            doubts
                .computeIfAbsent(
                    down ? step.getKey().toId() : step.getKey().fromId(), none -> new TreeSet<>())
                .addAll(Sets.union(near, step.getValue()));
      }
    }
    return trace.nodes().stream()
        .skip(1)
        .filter(node -> !node.dropped())
        .map(
            node ->
                new Copy(
                    node.urn(),
                    node.column(),
                    Math.abs(node.depth()),
                    doubts.getOrDefault(node.id(), Set.of())))
        .toList();
  }

  private Set<String> doubtsOn(ColumnTrace.Link link) {
    Dataset source = tableOf(link.fromId());
    Dataset target = tableOf(link.toId());
    // A walk downstream meets only the statements that read the column, and not the target's
    // others.
    ColumnTrace making =
        ColumnWalk.from(
            target,
            requireNonNull(nodes.get(link.toId())).column(),
            new LineageQuery(Direction.UP, 1, MAX_COLUMNS, null, false),
            sql);
    Set<String> doubts = new TreeSet<>();
    for (ColumnTrace.Hop hop : making.hops()) {
      boolean uses =
          hop.sources().stream()
              .anyMatch(
                  one -> one.urn().equals(link.from()) && one.column().equals(link.fromColumn()));
      if (uses) {
        doubtsOn(hop, making).forEach(doubts::add);
        doubts.addAll(rowFlow.doubtsOn(source, target, hop.evidence().runId()));
      } else if (direction == Direction.DOWN) {
        doubts.add("also filled from elsewhere");
      }
    }
    if (direction == Direction.DOWN && !making.gaps().isEmpty()) {
      doubts.add("also filled from elsewhere");
    }
    return doubts;
  }

  private Dataset tableOf(String nodeId) {
    ColumnTrace.Node node = requireNonNull(nodes.get(nodeId));
    return new DatasetQuery(node.urn(), node.incarnation()).get(sql);
  }

  private Stream<String> doubtsOn(ColumnTrace.Hop hop, ColumnTrace making) {
    return Stream.concat(
        changeIn(hop).stream(),
        making.clauses().stream()
            .filter(clause -> Objects.equals(clause.runId(), hop.evidence().runId()))
            .flatMap(clause -> doubtFor(clause.kind()).stream()));
  }

  private static Optional<String> changeIn(ColumnTrace.Hop hop) {
    String expression = hop.expression() == null ? null : hop.expression().forAnalysis();
    if (expression == null) {
      return Optional.of("made in an unknown way");
    } else if (hop.sources().size() == 1
        && isReferenceTo(hop.sources().get(0).column(), expression)) {
      return Optional.empty();
    }
    return Optional.of(
        expression.contains(" UNION ") ? "also filled from elsewhere" : "transformed");
  }

  /** A struct's field is spelt like a table's column, so the last name has to be the column's. */
  private static boolean isReferenceTo(String column, String expression) {
    String plain = CharMatcher.anyOf("`\"").removeFrom(expression).toLowerCase(Locale.ROOT);
    return BARE.matcher(expression).matches()
        && (plain.equals(column) || plain.endsWith("." + column));
  }

  /** What holds for all rows holds for some, but a source may have rows that a filter kept out. */
  private Optional<String> doubtFor(Derivation.Kind clause) {
    return switch (clause) {
      case JOIN -> Optional.of("joined");
      case GROUP -> Optional.of("aggregated");
      case FILTER -> direction == Direction.UP ? Optional.of("filtered") : Optional.empty();
      case SORT -> Optional.empty();
    };
  }
}
