package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.SqlValue;
import dev.wakeline.events.Run;
import dev.wakeline.events.WriteMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Who makes an edge. Runs of one job replace one another's edges into a target; runs of different
 * jobs do not.
 *
 * @param variant tells apart jobs that go by one name
 */
public record Job(Kind kind, String name, @JsonIgnore String variant) implements SqlValue {
  /** How the job is known. */
  public enum Kind {
    /** By its scheduler, or the setting wakeline.job. */
    NAMED,
    /** By its user and target. */
    USER,
    /** By its user, its target and its statement. */
    STATEMENT,
    /** It is a view's definition. */
    VIEW,
    /** By someone's word alone. No run shows it. */
    DECLARED;

    @JsonValue
    String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  private static final Pattern DATE = Pattern.compile("(19|20)\\d\\d([-_/.T]?\\d\\d){1,5}|\\d{6,}");

  static final Job VIEW = new Job(Kind.VIEW, "", "");

  public static Job named(String name) {
    return new Job(Kind.NAMED, name, "");
  }

  static Job declared(String name) {
    return new Job(Kind.DECLARED, name, "");
  }

  public boolean declared() {
    return kind == Kind.DECLARED;
  }

  /** False for a view and a declaration, which hold without running. */
  boolean runs() {
    return kind != Kind.VIEW && kind != Kind.DECLARED;
  }

  static Job of(ResolvedRun run, Write write) {
    if (write.mode() == WriteMode.DEFINE_VIEW) {
      return VIEW;
    }
    Run facts = run.reported().facts();
    List<String> variant = new ArrayList<>();
    // A rename or an exchange brings other data in, and says nothing of how the job builds it.
    if (run.movesTable()) {
      variant.add("move");
    }
    Optional<String> named = run.reported().jobName();
    if (named.isPresent()) {
      return new Job(Kind.NAMED, named.get(), digest(variant));
    }
    String user = facts.getUser().orElse("");
    if (write.mode() == WriteMode.OVERWRITE || write.emptiedBy() != null) {
      variant.addAll(PartitionKeys.undated(write.staticPartition()));
      // To fill some shards says nothing of how the others are filled.
      if (write.target().shard() != null) {
        variant.add(firstShardOf(write.target().dataset(), run).toString());
      }
      return new Job(Kind.USER, user, digest(variant));
    }
    variant.add(
        facts
            .getStatement()
            .map(statement -> StatementShape.of(statement, write.reportedAs()))
            .orElseGet(
                () ->
                    run.reads().stream()
                        .map(read -> withoutDates(read.target().home()))
                        .distinct()
                        .sorted()
                        .collect(joining(" "))));
    return new Job(Kind.STATEMENT, user, digest(variant));
  }

  /** It stays the same when the job takes on more shards. */
  private static Urn firstShardOf(DatasetId table, ResolvedRun run) {
    return run.writes().stream()
        .map(Write::target)
        .filter(target -> target.dataset().equals(table))
        .map(Target::shard)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** In DataFrame code the day's date is in the path, as in SQL it is in a literal. */
  private static String withoutDates(Urn read) {
    return read.isPath() ? DATE.matcher(read.toString()).replaceAll("") : read.toString();
  }

  private static String digest(List<String> variant) {
    return variant.isEmpty() ? "" : Keys.hex(Keys.of(variant.toArray(String[]::new)));
  }

  /** Such as "job nightly_orders". */
  public String label() {
    return switch (kind) {
      case NAMED -> "job " + name;
      case USER, STATEMENT -> name.isEmpty() ? "unknown user" : "by " + name;
      case VIEW -> "view definition";
      case DECLARED ->
          Declaration.namesReport(name) ? "declared report" : "declared script " + name;
    };
  }

  static Job read(Row row) {
    List<String> parts = Splitter.on(':').limit(3).splitToList(row.text());
    return new Job(Kind.valueOf(parts.get(0)), parts.get(2), parts.get(1));
  }

  @Override
  public Object sqlValue() {
    return kind + ":" + variant + ":" + name;
  }
}
