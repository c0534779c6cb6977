package dev.wakeline.testbed;

import java.io.Serializable;

/** What a {@link HiveProcess} asks of its {@link HiveHost}. A session has one at a time. */
sealed interface HiveRequest extends Serializable {
  int session();

  record Open(int session, String user, String jdbcUrl) implements HiveRequest {}

  record Execute(int session, String sql) implements HiveRequest {}

  /** Has no reply, and may come while the session awaits one. */
  record Cancel(int session) implements HiveRequest {}

  record Close(int session) implements HiveRequest {}

  record Reply(int session, StatementResult result) implements Serializable {}
}
