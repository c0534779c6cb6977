package dev.wakeline.polling;

import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** What a source reads and writes during one poll. All of it fails once the poll has timed out. */
public interface Round {
  /** What was last committed, read as that record; nothing before the first commit. */
  <T> Optional<T> checkpoint(Class<T> type) throws IOException;

  /** Adds a redacted event. It counts only once it is committed. */
  default void emit(SpecificRecord body) throws IOException {
    emit(body, Instant.now());
  }

  /** The same, for an event whose kind is dated by its envelope. */
  void emit(SpecificRecord body, Instant time) throws IOException;

  /**
   * Keeps the events so far together with the checkpoint, both or neither. A long poll commits
   * often. What is not committed when the poll ends is discarded.
   *
   * @param checkpoint is stored as JSON that later releases must read, so only add fields to it
   */
  void commit(Object checkpoint) throws IOException;

  /**
   * Delivers what is committed, and then asks the collector for errands. The cluster is added to
   * the query.
   *
   * @param route such as /api/v1/errands/files
   */
  default <T extends SpecificRecord> T ask(String route, Map<String, String> query, Class<T> answer)
      throws IOException, InterruptedException {
    throw new IOException("This poll has no collector to ask.");
  }

  /** Has that closed when the poll ends or times out, for a wait that no interrupt ends. */
  void closeAtEnd(AutoCloseable resource);
}
