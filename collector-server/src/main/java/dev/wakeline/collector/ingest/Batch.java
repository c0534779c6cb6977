package dev.wakeline.collector.ingest;

import static java.util.Objects.requireNonNull;

import dev.wakeline.events.Envelope;
import java.util.List;
import java.util.Map;

/** A batch that has been checked, with the writer's schema of each kind in it. */
public record Batch(List<Envelope> events, Map<String, String> schemas) {
  String schemaOf(Envelope event) {
    return requireNonNull(schemas.get(event.getKind()));
  }
}
