package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EventQueueTest {
  private final EventQueue queue = new EventQueue(10_000);

  @Test
  void aPauseLetsOnlyEndingsThrough() {
    queue.setCapturing(false);
    queue.offer(1, () -> "start");
    queue.offerEnding(0, 1, () -> "end");

    assertThat(queue.size()).isOne();
    assertThat(queue.poll().body.get()).isEqualTo("end");
  }

  @Test
  void aSourceThatStartsSwitchedOffHasNothingToEndUntilItHasCaptured() {
    queue.offer(1, () -> "start");
    queue.restartPaused();
    queue.offerEnding(0, 1, () -> "end");
    assertThat(queue.size()).isZero();

    queue.setCapturing(true);
    queue.setCapturing(false);
    queue.offerEnding(0, 1, () -> "later end");
    assertThat(queue.size()).isOne();
  }
}
