package dev.wakeline.agent;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Calls a host's methods, whose classes the agent's loader cannot see. */
public final class Reflection {
  private Reflection() {}

  public static Object call(Object target, String method) throws ReflectiveOperationException {
    return open(target.getClass().getMethod(method)).invoke(target);
  }

  /** For a method whose parameters are all strings. */
  public static @Nullable Object call(Object target, String method, String... arguments)
      throws ReflectiveOperationException {
    Class<?>[] types = new Class<?>[arguments.length];
    Arrays.fill(types, String.class);
    return open(target.getClass().getMethod(method, types)).invoke(target, (Object[]) arguments);
  }

  /** A public method may belong to a class that is not. */
  private static Method open(Method method) {
    method.setAccessible(true);
    return method;
  }
}
