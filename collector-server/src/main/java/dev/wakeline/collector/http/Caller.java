package dev.wakeline.collector.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;

/** Whose token a request carries. */
public enum Caller {
  /** May do everything. */
  ADMIN,
  /** A service, such as HiveServer2. Sends events, and reads nothing but its errands. */
  INGEST,
  /** A user's own job. Its events are marked self-reported. */
  JOB;

  private static final String ATTRIBUTE = Caller.class.getName();

  /** Returns the caller of a request that has passed the gate. */
  public static Caller of(Context context) {
    return requireNonNull(context.attribute(ATTRIBUTE));
  }

  public void attachTo(Context context) {
    context.attribute(ATTRIBUTE, this);
  }
}
