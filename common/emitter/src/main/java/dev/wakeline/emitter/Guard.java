package dev.wakeline.emitter;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps our failures, linkage errors included, away from the host, and logs each cause once.
 *
 * <p>It needs no other class of ours, so it still works when one is missing from the jar.
 */
public final class Guard {
  private static final int MAX_CAUSES = 100;
  private static final int MAX_CAUSE_DEPTH = 10;
  private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

  private Guard() {}

  /**
   * Logs a caught failure, unless its cause was logged before. Never throws. {@code task} completes
   * "Wakeline could not ...".
   */
  public static void report(String task, Throwable failure) {
    try {
      if (failure instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      String description = describe(failure);
      // One missing class shows itself as many different errors, in many places.
      boolean linkage = linkageCause(failure) != null;
      if (REPORTED.size() < MAX_CAUSES && REPORTED.add(linkage ? "linkage" : description)) {
        LoggerFactory.getLogger(Guard.class)
            .warn(
                "Wakeline could not {}: {}. The host's work goes on, and this is logged once. {}",
                task,
                description,
                linkage
                    ? "Check that Wakeline's jar is whole and supports this version of the host."
                    : "Please report it.");
      }
    } catch (Throwable ignored) {
      // Logging itself is broken, so there is nobody left to tell.
    }
  }

  /** Names a failure and its place. Messages can quote secrets, so only a linkage error's shows. */
  public static String describe(Throwable failure) {
    Throwable linkage = linkageCause(failure);
    if (linkage != null) {
      return linkage.toString();
    }
    StackTraceElement[] trace = failure.getStackTrace();
    for (StackTraceElement frame : trace) {
      if (!frame.getClassName().startsWith("java.")) {
        return failure.getClass().getName() + " at " + frame;
      }
    }
    return failure.getClass().getName();
  }

  private static @Nullable Throwable linkageCause(Throwable failure) {
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < MAX_CAUSE_DEPTH; depth++) {
      if (cause instanceof LinkageError || cause instanceof ClassNotFoundException) {
        return cause;
      }
      cause = cause.getCause();
    }
    return null;
  }
}
