package dev.wakeline.testbed;

/** One user's JDBC connection to Hive. */
public final class HiveSession extends EngineSession {
  HiveSession(HiveProcess hive, int id) {
    super(hive, id);
  }

  /** Cancels the statement that another thread is running, as a JDBC client does. */
  public void cancel() {
    engine.tell(new Request.Cancel(id));
  }
}
