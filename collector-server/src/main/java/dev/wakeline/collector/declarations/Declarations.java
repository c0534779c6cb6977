package dev.wakeline.collector.declarations;

import com.google.common.collect.Streams;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every version of every declaration. None is ever changed or deleted. */
public final class Declarations {
  private static final String SELECT = "SELECT name, time, json FROM declarations d ";

  private final Sql sql;

  public Declarations(Sql sql) {
    this.sql = sql;
  }

  /** Null withdraws it. Each version is later than the last, whatever the clock says. */
  public void add(String name, @Nullable Declaration declaration, Instant now) {
    long time = Math.max(now.toEpochMilli(), latest(name).map(last -> last.time() + 1).orElse(0L));
    sql.update(
        "INSERT INTO declarations (name, time, json) VALUES (?, ?, ?)",
        name,
        time,
        declaration == null ? null : Json.write(declaration));
  }

  public Optional<Version> latest(String name) {
    return at(name, Times.FOREVER);
  }

  public Optional<Version> at(String name, long time) {
    return sql.first(
        SELECT + "WHERE name = ? AND time <= ? ORDER BY id DESC LIMIT 1",
        Declarations::read,
        name,
        time);
  }

  public boolean isInForce(String name) {
    return latest(name).map(Version::declaration).isPresent();
  }

  /** The oldest first. */
  public List<Version> history(String name) {
    return sql.list(SELECT + "WHERE name = ? ORDER BY id", Declarations::read, name);
  }

  /**
   * Those in force whose names come after this one, in order. Reads as many as the reader takes.
   */
  public <T> T inForceAfter(String name, Function<Stream<Version>, T> reader) {
    return sql.scan(
        SELECT
            + "WHERE name > ? AND json IS NOT NULL AND id = (SELECT max(id) FROM declarations WHERE name = d.name) ORDER BY name",
        Declarations::read,
        versions -> reader.apply(Streams.stream(versions)),
        name);
  }

  /** Those that were withdrawn too. */
  public List<String> names() {
    return sql.list("SELECT DISTINCT name FROM declarations", Row::text);
  }

  private static Version read(Row row) {
    return new Version(
        row.text(),
        row.number(),
        Optional.ofNullable(row.optionalText())
            .map(json -> Json.read(json, Declaration.class))
            .orElse(null));
  }
}
