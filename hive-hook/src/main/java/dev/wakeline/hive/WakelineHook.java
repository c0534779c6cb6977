package dev.wakeline.hive;

import dev.wakeline.emitter.Guard;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Reports each statement to Wakeline. List it in {@code hive.exec.pre.hooks}, {@code
 * hive.exec.post.hooks} and {@code hive.exec.failure.hooks}, and in {@code
 * hive.query.lifetime.hooks} to see compile errors too.
 *
 * <p>Hive fails a statement whose hook throws, so this class touches others of ours only inside a
 * {@code try}, and loads without them.
 */
public final class WakelineHook implements ExecuteWithHookContext, QueryLifeTimeHook {
  private static final AtomicBoolean WARNED_WITHOUT_GUARD = new AtomicBoolean();

  /** Hive calls one hook object before and after a compilation. */
  private long compileStartedAt = System.currentTimeMillis();

  private @Nullable QueryLifeTimeHook shared;

  @Override
  public void run(HookContext context) {
    try {
      if (SharedCopy.isThisOne()) {
        Capture.onExecutionHook(context);
      } else {
        ((ExecuteWithHookContext) shared()).run(context);
      }
    } catch (Throwable failure) {
      report(failure);
    }
  }

  @Override
  public void beforeCompile(QueryLifeTimeHookContext context) {
    compileStartedAt = System.currentTimeMillis();
    try {
      if (!SharedCopy.isThisOne()) {
        shared().beforeCompile(context);
      }
    } catch (Throwable failure) {
      report(failure);
    }
  }

  @Override
  public void afterCompile(QueryLifeTimeHookContext context, boolean failed) {
    try {
      if (!SharedCopy.isThisOne()) {
        shared().afterCompile(context, failed);
      } else if (failed) {
        Capture.onCompileError(context, compileStartedAt);
      }
    } catch (Throwable failure) {
      report(failure);
    }
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext context) {
    try {
      if (SharedCopy.isThisOne()) {
        Capture.onStart(context.getHookContext());
      } else {
        shared().beforeExecution(context);
      }
    } catch (Throwable failure) {
      report(failure);
    }
  }

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    try {
      if (SharedCopy.isThisOne()) {
        Capture.afterExecution(context.getHookContext(), failed);
      } else {
        shared().afterExecution(context, failed);
      }
    } catch (Throwable failure) {
      report(failure);
    }
  }

  private QueryLifeTimeHook shared() throws ReflectiveOperationException {
    if (shared == null) {
      shared = (QueryLifeTimeHook) SharedCopy.newHook();
    }
    return shared;
  }

  private static void report(Throwable failure) {
    try {
      Guard.report("report a statement", failure);
    } catch (Throwable guardIsMissing) {
      if (WARNED_WITHOUT_GUARD.compareAndSet(false, true)) {
        LoggerFactory.getLogger(WakelineHook.class)
            .warn(
                "Wakeline could not report a statement: {}. The host's work goes on, and this is"
                    + " logged once. Check that Wakeline's jar is whole.",
                guardIsMissing.toString());
      }
    }
    try {
      if (SharedCopy.isThisOne()) {
        Capture.countAsLost();
      }
    } catch (Throwable cannotEvenCount) {
      // The warning above is all that can be done.
    }
  }
}
