package dev.wakeline.collector.ingest;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import org.apache.avro.Schema;

/** Parsed schemas. A handful recur, and Avro caches its resolvers by the schema's identity. */
final class WriterSchemas {
  private static final int MAX_CACHED_CHARACTERS = 2 << 20;

  private static final Cache<String, Schema> PARSED =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_CACHED_CHARACTERS)
          .<String, Schema>weigher((json, schema) -> json.length())
          .build();

  private WriterSchemas() {}

  static Schema parse(String json) {
    return PARSED.asMap().computeIfAbsent(json, text -> new Schema.Parser().parse(text));
  }
}
