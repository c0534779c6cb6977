package dev.wakeline.collector.workflow;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each DAG is stored once, under a hash of its nodes. */
final class Dags {
  private static final TypeReference<List<Node>> NODES = new TypeReference<>() {};

  private final Sql sql;
  private final Cache<Long, Dag> loaded =
      CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(100).build();

  Dags(Sql sql) {
    this.sql = sql;
  }

  long store(Dag dag) {
    String json = Json.write(dag.nodes());
    long key = Keys.of(json);
    sql.update("INSERT INTO dags VALUES (?, ?) ON CONFLICT DO NOTHING", key, json);
    return key;
  }

  Dag get(@Nullable Long key) {
    return key == null ? Dag.EMPTY : loaded.asMap().computeIfAbsent(key, this::load);
  }

  private Dag load(long key) {
    return sql.first("SELECT json FROM dags WHERE key = ?", Row::text, key)
        .map(json -> new Dag(Json.read(json, NODES)))
        .orElseThrow();
  }
}
