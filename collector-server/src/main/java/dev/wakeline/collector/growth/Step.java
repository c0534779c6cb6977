package dev.wakeline.collector.growth;

import dev.wakeline.collector.identity.Urn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A batch with the inputs of the runs that made it.
 *
 * @param inputCount more than the list holds if that was cut
 */
public record Step(Urn urn, int incarnation, Batch batch, List<Input> inputs, int inputCount) {
  /**
   * An input as it was when it was read.
   *
   * @param rowsRead as the engine counted them; null if it did not
   * @param batch of those that were read, one that falls short, or else the newest; null if none is
   *     known
   * @param rowsInAll of all the batches that were read
   * @param byTime whether the run named no partition, so that only the time ties the batch to it
   */
  public record Input(
      Urn urn,
      int incarnation,
      @Nullable Long rowsRead,
      @Nullable Batch batch,
      int batchesRead,
      @Nullable Long rowsInAll,
      boolean byTime) {}
}
