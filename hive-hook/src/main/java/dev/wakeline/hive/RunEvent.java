package dev.wakeline.hive;

import dev.wakeline.emitter.Emitter;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** The copies from which the emitter's thread builds the start or the end of a run. */
final class RunEvent implements Supplier<SpecificRecord> {
  final Statement statement;
  final List<Read> reads;
  final List<Write> writes;

  /** Null at the start. */
  final @Nullable Outcome outcome;

  final List<String> partialReasons;

  private RunEvent(
      Statement statement,
      List<Read> reads,
      List<Write> writes,
      @Nullable Outcome outcome,
      List<String> partialReasons) {
    this.statement = statement;
    this.reads = reads;
    this.writes = writes;
    this.outcome = outcome;
    this.partialReasons = partialReasons;
  }

  static RunEvent started(
      Statement statement, List<Read> reads, List<Write> writes, List<String> partialReasons) {
    return new RunEvent(statement, reads, writes, null, partialReasons);
  }

  static RunEvent ended(
      Statement statement,
      List<Read> reads,
      List<Write> writes,
      Outcome outcome,
      List<String> partialReasons) {
    return new RunEvent(statement, reads, writes, outcome, partialReasons);
  }

  static RunEvent notCompiled(Statement statement, @Nullable Throwable error) {
    String failure =
        error == null
            ? "The statement did not compile, or was denied"
            : error.getClass().getSimpleName() + ": " + error.getMessage();
    return ended(
        statement,
        Collections.emptyList(),
        Collections.emptyList(),
        new Outcome(false, failure, Collections.emptyMap(), Collections.emptyList()),
        Collections.singletonList("The statement has no plan, as it did not compile"));
  }

  void sendTo(Emitter emitter) {
    long bytes = 1_000 + 2L * statement.text.length();
    for (Read read : reads) {
      bytes += read.estimatedBytes();
    }
    for (Write write : writes) {
      bytes += write.estimatedBytes();
    }
    if (outcome == null) {
      emitter.emit(bytes, this);
    } else {
      emitter.emitEnding(bytes, this);
    }
  }

  @Override
  public SpecificRecord get() {
    return RunRecords.run(this);
  }
}
