package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SenderTest extends Rig {
  private final Outbox outbox = new Outbox(null, new EventQueue(10_000));
  private final List<LostRange> offered = new ArrayList<>();
  private Sender sender;

  @Test
  void lossesWhoseReportCannotBeBuiltAreKeptForTheNext() {
    outbox.lose(new LostRange("source", 4, 9, LostRange.Reason.QUEUE_FULL));
    CollectorClient client =
        new CollectorClient(
            URI.create(collector.url()), Optional.empty(), Optional.empty(), tuning);
    sender = new Sender(client, outbox, this::stopAndFail, tuning);

    sender.run();

    assertThat(offered).hasSize(1);
    assertThat(outbox.takeLosses()).usingRecursiveComparison().isEqualTo(offered);
  }

  private Batch stopAndFail(List<LostRange> ranges, List<SpoolFile> notes) {
    offered.addAll(ranges);
    sender.stop();
    throw new IllegalStateException();
  }
}
