package dev.wakeline.agent.jdbc;

import dev.wakeline.agent.Probe;
import dev.wakeline.agent.Reflection;
import dev.wakeline.agent.boot.WakelineAgent;
import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.emitter.jobs.Surroundings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells each session that Beeline or Hive's JDBC driver opens of the scheduler's job. It goes as a
 * Hive variable: a setting would fail the connection wherever authorization lists those allowed.
 */
public final class SessionProbe extends Probe {
  private static final String VARIABLE = "set:hivevar:" + SchedulerJobs.PASSED;

  /** The call is the same in Hive 2.3 to 4.0, over sockets and HTTP, and for each reconnection. */
  public SessionProbe() {
    super(
        WakelineAgent.HIVE_CLIENT,
        "send_OpenSession(Lorg/apache/hive/service/rpc/thrift/TOpenSessionReq;)V",
        1);
  }

  @Override
  protected void entered(Object request) throws ReflectiveOperationException {
    Optional<String> job = Surroundings.ofThisProcess().schedulerJobToPass();
    if (job.isPresent()) {
      Map<?, ?> given = (Map<?, ?>) Reflection.call(request, "getConfiguration");
      // The caller's own map may be one that cannot be changed.
      Map<Object, Object> settings = given == null ? new HashMap<>() : new LinkedHashMap<>(given);
      settings.putIfAbsent(VARIABLE, job.get());
      request.getClass().getMethod("setConfiguration", Map.class).invoke(request, settings);
    }
  }

  @Override
  protected void left(@Nullable Object outcome) {}
}
