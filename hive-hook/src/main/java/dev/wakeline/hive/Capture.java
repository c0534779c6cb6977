package dev.wakeline.hive;

import dev.wakeline.emitter.Emitter;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hive.common.util.HiveVersionInfo;
import org.jspecify.annotations.Nullable;

/** Turns Hive's calls, however many lists the hook is in, into one start and one end. */
final class Capture {
  private static final Emitter EMITTER =
      Emitter.start("hive-hook", "Hive " + HiveVersionInfo.getVersion(), HostSettings.load());

  /** Hive makes a new hook object for each call, but one context for each execution. */
  private static final Map<HookContext, Execution> EXECUTIONS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Capture() {}

  static void onExecutionHook(HookContext context) {
    if (context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK) {
      onStart(context);
    } else {
      onEnd(context, context.getHookType() == HookContext.HookType.POST_EXEC_HOOK);
    }
  }

  static void onStart(HookContext context) {
    if (EMITTER.isCapturing() && !EXECUTIONS.containsKey(context)) {
      Execution execution = Execution.starting(context);
      EXECUTIONS.put(context, execution);
      execution.reportStart(EMITTER);
    }
  }

  /** The context is null if Hive failed before it could make one. */
  static void onEnd(@Nullable HookContext context, boolean succeeded) {
    if (context == null) {
      return;
    }
    Execution execution = EXECUTIONS.get(context);
    if (execution == null) {
      if (!EMITTER.isCapturing()) {
        return;
      }
      execution = Execution.seenLate(context);
      EXECUTIONS.put(context, execution);
    }
    execution.reportEndOnce(context, succeeded, EMITTER);
  }

  static void onCompileError(QueryLifeTimeHookContext context, long startedAt) throws Exception {
    // Only Hive 4 passes the error on.
    Throwable error =
        context.getHookContext() == null ? null : context.getHookContext().getException();
    if (EMITTER.isCapturing() && !HiveVersions.willRecompileAfter(error)) {
      Statement statement = Statement.notCompiled(context, startedAt);
      RunEvent.notCompiled(statement, error).sendTo(EMITTER);
    }
  }
}
