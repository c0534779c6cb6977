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

  private static final int MAX_CACHED_NODES = 200_000;

  /** A key means the same DAG in every transaction, so they share these. */
  private static final Cache<Long, Dag> LOADED =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_CACHED_NODES)
          .weigher((Long key, Dag dag) -> dag.nodes().size() + 1)
          .softValues()
          .build();

  private final Sql sql;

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
    return key == null ? Dag.EMPTY : LOADED.asMap().computeIfAbsent(key, this::load);
  }

  private Dag load(long key) {
    return sql.first("SELECT json FROM dags WHERE key = ?", Row::text, key)
        .map(json -> new Dag(Json.read(json, NODES)))
        .orElseThrow();
  }
}
