package dev.wakeline.collector.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Scheduler;
import dev.wakeline.events.ExecutionState;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A drop by the scheduler's job that makes the table waits for that job, and no longer. */
class HeldDropTest {
  @AutoClose private final Site site = new Site();
  private final Scheduler scheduler = new Scheduler();
  private Scheduler.Going tonight;

  @BeforeEach
  void dropInTheTablesOwnJob() {
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    flow.starts(site.sync()).runs("load", site.hive, site.hive.overwrite("dw.t").from("ods.a"));
    site.pass(Duration.ofDays(1));
    tonight = flow.starts(site.sync()).begins("load", site.sync());
    site.hive.under(tonight.under("load")).drop("dw.t");
    pass(Duration.ofMinutes(1));
    assertThat(site.alerts()).isEmpty();
  }

  private void pass(Duration time) {
    site.deliver(scheduler.story().events());
    site.pass(time);
  }

  @Test
  void itGoesOutWhenTheJobEnds() {
    tonight.finishes("load", site.sync(), ExecutionState.SUCCEEDED);
    pass(Site.BRIEFLY);
    assertThat(site.alerts()).containsExactly("dw.t: dropped");
  }

  @Test
  void afterAFailureItWaitsForARetryUntilTheFlowEnds() {
    tonight.finishes("load", site.sync(), ExecutionState.FAILED);
    pass(Duration.ofMinutes(1));
    assertThat(site.alerts()).isEmpty();

    tonight.ends(site.sync(), ExecutionState.FAILED);
    pass(Site.BRIEFLY);
    assertThat(site.alerts()).containsExactly("dw.t: dropped");
  }

  @Test
  void itGoesOutAfterTheGracePeriodIfTheJobRunsOn() {
    pass(Site.GRACE);
    assertThat(site.alerts()).containsExactly("dw.t: dropped");
  }
}
