package dev.wakeline.inventory.files;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.Troubles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;

/**
 * What the work of one poll shares.
 *
 * @param lastStart after this, nothing new is begun
 * @param end at this, a measurement is cut short, so that it is sent before the poll's time-out
 */
record Shift(
    Round round,
    Checkpoint checkpoint,
    AllowList allowed,
    Clock clock,
    Deadline lastStart,
    Deadline end,
    Troubles troubles,
    Consumer<String> log) {
  static boolean fits(ByteBuffer event) {
    return event.remaining() <= BatchFormat.MAX_BODY_BYTES;
  }

  void emit(SpecificRecord body) throws IOException {
    round.emit(body, clock.instant());
  }

  void commit() throws IOException {
    round.commit(checkpoint);
  }

  void tell(String name, String reason) {
    log.accept((name + ": " + reason).replaceAll("\\p{Cc}", " "));
  }
}
