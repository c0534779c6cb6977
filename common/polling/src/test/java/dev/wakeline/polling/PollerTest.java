package dev.wakeline.polling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PollerTest {
  @TempDir Path folder;

  @Test
  void aPollThatOverrunsCanCommitNothingAndNoOtherStartsBesideIt() throws Exception {
    Semaphore stuck = new Semaphore(0);
    AtomicInteger started = new AtomicInteger();
    try (Desk desk = new Desk(folder)) {
      Poller poller =
          new Poller(
              round -> {
                if (started.incrementAndGet() == 1) {
                  stuck.acquireUninterruptibly();
                  round.commit("late");
                }
              },
              Duration.ofSeconds(1),
              desk.journal,
              desk.delivery());
      assertThat(poller.poll("test", 1)).contains("The poll was stopped at its time-out of 1s.");
      assertThat(poller.poll("test", 2).orElseThrow()).contains("has still not ended");
      assertThat(started).hasValue(1);
      stuck.release();
      await().until(() -> poller.poll("test", 3).isEmpty());
      assertThat(desk.journal.checkpoint(String.class)).isEmpty();
    }
  }

  @Test
  void anErrorFailsOnlyThePollAndIsRedacted() throws Exception {
    try (Desk desk = new Desk(folder)) {
      assertThat(
              desk.poll(
                      round -> {
                        throw new NoClassDefFoundError(
                            "at jdbc:mysql://db/shop?password=hunter2\nsecond line");
                      },
                      Duration.ofMinutes(1))
                  .orElseThrow())
          .contains("NoClassDefFoundError", "second line")
          .doesNotContain("hunter2", "\n");
    }
  }
}
