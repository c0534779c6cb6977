package dev.wakeline.collector.findings;

import com.google.common.primitives.Ints;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.TypedPattern;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Objects;

/** The names that an admin has sampled for sensitive columns. At first there are none. */
public final class SamplingPatterns {
  public static final int DEFAULT_DAYS = 7;
  public static final int MAX_DAYS = 365;

  /** {@code pattern} is a URN, with * for any text, and {@code days} the time between samples. */
  public record Entry(long id, String pattern, int days) {}

  private final Sql sql;

  public SamplingPatterns(Sql sql) {
    this.sql = sql;
  }

  public List<Entry> all() {
    return sql.list(
        "SELECT id, pattern, days FROM sampling_patterns ORDER BY id DESC",
        row -> new Entry(row.number(), row.text(), row.integer()));
  }

  /** Reads pattern and days. One that is there already takes the new days. */
  Entry put(Fields fields) {
    String pattern = TypedPattern.from(fields);
    String typed = fields.text("days");
    int days = typed.isEmpty() ? DEFAULT_DAYS : Objects.requireNonNullElse(Ints.tryParse(typed), 0);
    Fields.check(
        days >= 1 && days <= MAX_DAYS, "days: give a whole number from 1 to " + MAX_DAYS + ".");
    sql.update(
        "INSERT INTO sampling_patterns (pattern, days) VALUES (?, ?) ON CONFLICT DO UPDATE SET days = excluded.days",
        pattern,
        days);
    List<Entry> all = all();
    TypedPattern.checkCount(all.size());
    return all.stream().filter(entry -> entry.pattern().equals(pattern)).findFirst().orElseThrow();
  }

  Entry remove(long id) {
    Entry entry =
        all().stream()
            .filter(any -> any.id() == id)
            .findFirst()
            .orElseThrow(() -> Problem.notFound("No pattern has the id " + id + "."));
    sql.update("DELETE FROM sampling_patterns WHERE id = ?", id);
    return entry;
  }
}
