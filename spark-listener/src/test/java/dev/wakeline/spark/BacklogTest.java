package dev.wakeline.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BacklogTest {
  private final AtomicInteger lost = new AtomicInteger();
  private final Semaphore blocked = new Semaphore(0);
  private final Semaphore done = new Semaphore(0);
  private final Backlog backlog = new Backlog(() -> {}, lost::incrementAndGet);

  @BeforeEach
  void start() {
    backlog.start();
  }

  @AfterEach
  void stop() {
    blocked.release();
    backlog.stopAfter(() -> {});
  }

  @Test
  void aTaskThatThrowsIsCountedAndTheNextRuns() throws InterruptedException {
    backlog.add(
        () -> {
          throw new NoSuchMethodError();
        });
    backlog.add(done::release);

    done.acquire();
    assertThat(lost).hasValue(1);
  }

  @Test
  void whatFindsNoRoomIsCounted() throws InterruptedException {
    block();
    for (int i = 0; i < Backlog.CAPACITY + 3; i++) {
      backlog.add(() -> {});
    }

    assertThat(lost).hasValue(3);
  }

  @Test
  void atTheExitAnotherThreadPassesABlockedTaskWhichIsCounted() throws InterruptedException {
    block();
    Semaphore next = new Semaphore(0);
    backlog.add(next::release);
    while (!next.tryAcquire(10, TimeUnit.MILLISECONDS)) {
      assertThat(backlog.settleForExit(false)).isFalse();
    }

    assertThat(lost).hasValue(0);
    assertThat(backlog.settleForExit(true)).isTrue();
    assertThat(lost).hasPositiveValue();
  }

  @Test
  void aChoreIsNoLossWhetherItFailsFindsNoRoomOrMeetsTheExit() throws InterruptedException {
    backlog.addChore(
        () -> {
          throw new NoSuchMethodError();
        });
    block();
    for (int i = 0; i < Backlog.CAPACITY + 3; i++) {
      backlog.addChore(() -> {});
    }
    backlog.settleForExit(true);

    assertThat(lost).as("the blocked task alone").hasValue(1);
  }

  @Test
  void aTaskThatFailsAfterTheExitGaveItUpIsCountedOnce() throws InterruptedException {
    Semaphore failing = new Semaphore(0);
    backlog.add(
        () -> {
          done.release();
          failing.acquireUninterruptibly();
          throw new NoSuchMethodError();
        });
    done.acquire();
    backlog.settleForExit(true);
    backlog.stopAfter(done::release);
    failing.release();
    done.acquire();

    assertThat(lost).hasValue(1);
  }

  private void block() throws InterruptedException {
    backlog.add(
        () -> {
          done.release();
          blocked.acquireUninterruptibly();
        });
    done.acquire();
  }
}
