package dev.wakeline.collector.profiles;

import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.TypedPattern;
import dev.wakeline.collector.store.Sql;
import java.util.List;

/** The names whose real values an admin allows to be collected. At first there are none. */
public final class ValuePatterns {

  /** {@code pattern} is a URN, with * for any text and ? for one character. */
  public record Entry(long id, ProbeKind kind, String pattern) {}

  private final Sql sql;

  public ValuePatterns(Sql sql) {
    this.sql = sql;
  }

  public List<Entry> all() {
    return sql.list(
        "SELECT id, kind, pattern FROM value_patterns ORDER BY id DESC",
        row -> new Entry(row.number(), ProbeKind.valueOf(row.text()), row.text()));
  }

  /** One that is on already stays as it is. */
  Entry add(Fields fields) {
    ProbeKind kind = fields.choice("kind", ProbeKind.class);
    String pattern = TypedPattern.from(fields);
    sql.update(
        "INSERT INTO value_patterns (kind, pattern) VALUES (?, ?) ON CONFLICT DO NOTHING",
        kind,
        pattern);
    List<Entry> all = all();
    TypedPattern.checkCount(all.size());
    return all.stream()
        .filter(entry -> entry.kind() == kind && entry.pattern().equals(pattern))
        .findFirst()
        .orElseThrow();
  }

  Entry remove(long id) {
    Entry entry =
        all().stream()
            .filter(any -> any.id() == id)
            .findFirst()
            .orElseThrow(() -> Problem.notFound("No pattern has the id " + id + "."));
    sql.update("DELETE FROM value_patterns WHERE id = ?", id);
    return entry;
  }
}
