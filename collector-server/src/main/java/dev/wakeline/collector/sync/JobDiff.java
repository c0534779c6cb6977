package dev.wakeline.collector.sync;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sync.SyncPlan.Change;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.ObjectType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a new job differs from one that was seen. */
final class JobDiff {
  private static final int TABLES_NAMED = 5;
  private static final String WRITTEN_AS = " →";
  private static final List<String> WORDS = List.of("fileType", "writeMode");
  private static final List<String> SQL = List.of("where", "querySql", "preSql", "postSql");

  private final SeenJob seen;
  private final JobFile job;
  private final Ends ends;
  private final UnaryOperator<String> veil;
  private final List<Change> changes = new ArrayList<>();

  private JobDiff(SeenJob seen, JobFile job, Ends ends, UnaryOperator<String> veil) {
    this.seen = seen;
    this.job = job;
    this.ends = ends;
    this.veil = veil;
  }

  /** All of the seen job's SQL is shown through {@code veil}. */
  static List<Change> between(SeenJob seen, JobFile job, Ends ends, UnaryOperator<String> veil) {
    JobDiff diff = new JobDiff(seen, job, ends, veil);
    diff.compareTables();
    diff.comparePaths();
    seen.setup()
        .ifPresent(
            setup -> {
              diff.compareOptions();
              diff.compareColumns(setup);
            });
    return diff.changes;
  }

  private void compareTables() {
    IdentityRules rules = ends.mySql().rules();
    Set<Urn> before = new TreeSet<>();
    seen.named(ObjectType.JDBC_TABLE).forEach(table -> before.add(rules.spelling(table)));
    Set<Urn> now = new TreeSet<>(ends.mySql().tables());
    // A job with a query of its own names no table.
    if (!before.isEmpty() && !before.equals(now)) {
      changes.add(
          new Change(
              "tables",
              null,
              some(Sets.difference(before, now)),
              some(Sets.difference(now, before))));
    }
  }

  private static @Nullable String some(Collection<Urn> places) {
    int more = places.size() - TABLES_NAMED;
    return places.isEmpty()
        ? null
        : places.stream().limit(TABLES_NAMED).map(Urn::toString).collect(joining("\n"))
            + (more > 0 ? "\n… (+" + more + ")" : "");
  }

  /** The seen job had its variables filled in. */
  private void comparePaths() {
    String path = ends.folder().uri();
    Pattern same =
        Pattern.compile(
            Splitter.onPattern("\\$\\{\\w+}")
                .splitToStream(path)
                .map(Pattern::quote)
                .collect(joining("[^/]*")));
    List<Urn> before = seen.named(ObjectType.PATH);
    if (!before.stream()
        .map(ends.mySql().rules()::spelling)
        .allMatch(folder -> same.matcher(folder.toString()).matches())) {
      changes.add(new Change("path", null, some(before), path));
    }
  }

  private void compareOptions() {
    Map<String, String> before = seen.options();
    List<String> names = new ArrayList<>(List.of("fileType", "writeMode", "fileName", "splitPk"));
    if (ends.format().isText()) {
      names.addAll(List.of("fieldDelimiter", "compress", "nullFormat"));
    }
    names.addAll(SQL);
    for (String name : names) {
      String old = before.get(name);
      if (old != null) {
        old = SQL.contains(name) ? veil.apply(old) : Visible.of(old);
      }
      JsonNode value = job.reader().parameters().path(name);
      value = value.isMissingNode() ? job.writer().parameters().path(name) : value;
      String now = value.isMissingNode() ? null : value.asText();
      if (now != null && !SQL.contains(name)) {
        now = Visible.of(now);
      }
      boolean isWord = WORDS.contains(name) || name.equals("compress");
      if (!Objects.equals(old, now)
          && !(isWord && old != null && now != null && Ascii.equalsIgnoreCase(old, now))) {
        changes.add(new Change("option", name, old, now));
      }
    }
  }

  private void compareColumns(CopyJob setup) {
    List<String> read = setup.getReader().getColumns();
    List<String> written = setup.getWriter().getColumns();
    Map<String, String> before = byTarget(read, written);
    Map<String, String> now = byTarget(entriesOf(job.reader()), entriesOf(job.writer()));
    for (String name : Sets.union(now.keySet(), before.keySet())) {
      String old = before.get(name);
      String made = now.get(name);
      if (old == null || made == null || !bare(old).equals(bare(made))) {
        changes.add(new Change("column", name, old == null ? null : shown(old), made));
      }
    }
    List<String> oldOrder = before.keySet().stream().filter(now::containsKey).toList();
    List<String> newOrder = now.keySet().stream().filter(before::containsKey).toList();
    // mysqlwriter goes by name, so only the order in files matters.
    if (job.writer().name().equals("hdfswriter") && !oldOrder.equals(newOrder)) {
      changes.add(
          new Change("order", null, String.join(", ", oldOrder), String.join(", ", newOrder)));
    }
  }

  /** Only mysqlreader's entries are SQL. */
  private String shown(String column) {
    int arrow = column.lastIndexOf(WRITTEN_AS);
    return arrow < 0 ? column : veil.apply(column.substring(0, arrow)) + column.substring(arrow);
  }

  /** Spelled as the agent does. */
  private static List<String> entriesOf(JobFile.Plugin plugin) {
    return plugin
        .parameters()
        .path("column")
        .valueStream()
        .map(
            entry ->
                entry.isTextual()
                    ? entry.asText()
                    : (entry.has("value")
                            ? "constant"
                            : entry.path(entry.has("index") ? "index" : "name").asText())
                        + " "
                        + entry.path("type").asText())
        .toList();
  }

  /** What each column of the target is made from, and for a file's, the type that it has there. */
  private Map<String, String> byTarget(List<String> read, List<String> written) {
    boolean typed = job.writer().name().equals("hdfswriter");
    Map<String, String> columns = new LinkedHashMap<>();
    for (int at = 0; at < written.size(); at++) {
      String entry = written.get(at);
      int end = typed && entry.contains(" ") ? entry.lastIndexOf(' ') : entry.length();
      // A star, or a query of its own, does not tell which is which.
      String source = read.size() == written.size() ? read.get(at) : "?";
      columns.put(
          bare(entry.substring(0, end)),
          typed ? source + WRITTEN_AS + entry.substring(end) : source);
    }
    return columns;
  }

  private static String bare(String sql) {
    return sql.replace("`", "").toLowerCase(Locale.ROOT);
  }
}
