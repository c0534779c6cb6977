package dev.wakeline.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.Execution;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowNode;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** Polls a source, and keeps what it commits. The checkpoint goes through JSON, as on the disk. */
public final class Polls implements Round {
  private static final ObjectMapper JSON = new ObjectMapper();

  public final List<Flow> flows = new ArrayList<>();
  public final List<Execution> executions = new ArrayList<>();
  public String checkpoint;

  /** After so many more, a commit fails. */
  public int commitsLeft = Integer.MAX_VALUE;

  private final List<SpecificRecord> uncommitted = new ArrayList<>();
  private final PolledSource source;

  public Polls(PolledSource source) {
    this.source = source;
  }

  /** Afterwards the lists hold what this poll sent, even if it failed. */
  public Polls poll() throws IOException, InterruptedException {
    flows.clear();
    executions.clear();
    uncommitted.clear();
    source.poll(this);
    return this;
  }

  public void expectNothingNew() throws IOException, InterruptedException {
    poll();
    assertThat(flows).isEmpty();
    assertThat(executions).isEmpty();
  }

  /** Each as "path<dependency,dependency", with "=flow" after a sub-flow's path. */
  public static List<String> graph(List<FlowNode> nodes) {
    return nodes.stream()
        .map(
            node ->
                node.getPath()
                    + node.getSubFlow().map(flow -> "=" + flow).orElse("")
                    + (node.getDependsOn().isEmpty()
                        ? ""
                        : "<" + String.join(",", node.getDependsOn())))
        .toList();
  }

  /** Each as "path 0 FAILED". */
  public static List<String> tries(Execution execution) {
    return execution.getAttempts().stream()
        .map(one -> one.getPath() + " " + one.getAttempt() + " " + one.getState())
        .sorted()
        .toList();
  }

  @Override
  public <T> Optional<T> checkpoint(Class<T> type) throws IOException {
    return checkpoint == null ? Optional.empty() : Optional.of(JSON.readValue(checkpoint, type));
  }

  @Override
  public void emit(SpecificRecord body, Instant time) {
    uncommitted.add(body);
  }

  @Override
  public void commit(Object next) throws IOException {
    if (commitsLeft-- <= 0) {
      throw new IOException("The poll is over.");
    }
    checkpoint = JSON.writeValueAsString(next);
    assertThat(checkpoint + uncommitted).doesNotContain("canary", "dummy-pw");
    uncommitted.stream().filter(Flow.class::isInstance).map(Flow.class::cast).forEach(flows::add);
    uncommitted.stream()
        .filter(Execution.class::isInstance)
        .map(Execution.class::cast)
        .forEach(executions::add);
    uncommitted.clear();
  }

  @Override
  public void closeAtEnd(AutoCloseable resource) {}
}
