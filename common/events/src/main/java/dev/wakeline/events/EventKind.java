package dev.wakeline.events;

import java.util.Arrays;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;

/** The kinds of event that this version knows, each with the record of its body. */
public enum EventKind {
  RUN("run", Run.class),
  DDL("ddl", Ddl.class),
  HEARTBEAT("heartbeat", Heartbeat.class),
  LOSS("loss", Loss.class);

  private final String wireName;
  private final Class<? extends SpecificRecord> bodyType;

  EventKind(String wireName, Class<? extends SpecificRecord> bodyType) {
    this.wireName = wireName;
    this.bodyType = bodyType;
  }

  /** Returns the kind of that name, or nothing for one that a newer source has added. */
  public static Optional<EventKind> named(String wireName) {
    return Arrays.stream(values()).filter(kind -> kind.wireName.equals(wireName)).findFirst();
  }

  public static EventKind of(SpecificRecord body) {
    return Arrays.stream(values())
        .filter(kind -> kind.bodyType.isInstance(body))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(body.getClass() + " is no event body"));
  }

  public String wireName() {
    return wireName;
  }

  public Schema schema() {
    switch (this) {
      case RUN:
        return Run.getClassSchema();
      case DDL:
        return Ddl.getClassSchema();
      case HEARTBEAT:
        return Heartbeat.getClassSchema();
      case LOSS:
        return Loss.getClassSchema();
    }
    throw new AssertionError(this);
  }
}
