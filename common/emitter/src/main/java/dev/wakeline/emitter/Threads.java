package dev.wakeline.emitter;

import java.lang.reflect.Field;
import java.security.AccessController;
import java.security.PrivilegedAction;

/** Makes daemon threads that keep nothing alive of the session that happened to start them. */
public final class Threads {
  private static final long DEFAULT_STACK = 0;

  private Threads() {}

  public static Thread start(String name, Runnable work) {
    return start(name, DEFAULT_STACK, work);
  }

  public static Thread start(String name, long stackBytes, Runnable work) {
    Thread thread = create(name, stackBytes, work);
    thread.start();
    return thread;
  }

  static Thread create(String name, Runnable work) {
    return create(name, DEFAULT_STACK, work);
  }

  private static Thread create(String name, long stackBytes, Runnable work) {
    // Without this a thread holds the class loader of every frame on its creator's stack.
    Thread thread =
        AccessController.doPrivileged(
            (PrivilegedAction<Thread>) () -> detached(name, stackBytes, work));
    thread.setDaemon(true);
    thread.setContextClassLoader(Threads.class.getClassLoader());
    thread.setUncaughtExceptionHandler((dead, failure) -> Guard.report("run " + name, failure));
    return thread;
  }

  private static Thread detached(String name, long stackBytes, Runnable work) {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    try {
      if (!System.getProperty("java.specification.version").equals("1.8")) {
        return Thread.class
            .getConstructor(
                ThreadGroup.class, Runnable.class, String.class, long.class, boolean.class)
            .newInstance(group, work, name, stackBytes, false);
      }
      // Java 8 has no constructor that declines the creator's thread-locals.
      Thread thread = new Thread(group, work, name, stackBytes);
      Field inherited = Thread.class.getDeclaredField("inheritableThreadLocals");
      inherited.setAccessible(true);
      inherited.set(thread, null);
      return thread;
    } catch (ReflectiveOperationException e) {
      return new Thread(group, work, name, stackBytes);
    }
  }
}
