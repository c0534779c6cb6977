package dev.wakeline.testbed;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The application in Spark's JVM. It is built without Spark, so it finds programs by name. */
public final class SparkHost extends EngineHost {
  private static final String PROGRAMS = "dev.wakeline.testbed.spark.";

  private final Map<Integer, Object> sessions = new ConcurrentHashMap<>();

  private SparkHost() throws IOException {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    new SparkHost().serve();
  }

  @Override
  List<List<String>> perform(Request request) throws Throwable {
    if (request instanceof Request.Execute execute) {
      return call(execute.session(), "Statements.execute", List.of(execute.sql()));
    }
    if (request instanceof Request.Call call) {
      return call(call.session(), call.program(), call.arguments());
    }
    if (request instanceof Request.Open) {
      Object session = invoke("Statements.openSession", List.of());
      sessions.put(request.session(), Objects.requireNonNull(session));
    } else {
      sessions.remove(request.session());
    }
    return List.of();
  }

  @SuppressWarnings("unchecked")
  private List<List<String>> call(int session, String program, List<String> texts)
      throws Throwable {
    List<Object> arguments = new ArrayList<>(texts);
    arguments.add(0, Objects.requireNonNull(sessions.get(session)));
    Object result = invoke(program, arguments);
    if (result instanceof List<?> rows) {
      return (List<List<String>>) rows;
    }
    return result == null ? List.of() : List.of(List.of(result.toString()));
  }

  private static @Nullable Object invoke(String program, List<Object> arguments) throws Throwable {
    int dot = program.lastIndexOf('.');
    for (Method method : Class.forName(PROGRAMS + program.substring(0, dot)).getMethods()) {
      if (method.getName().equals(program.substring(dot + 1))) {
        try {
          return method.invoke(null, arguments.toArray());
        } catch (InvocationTargetException e) {
          throw Objects.requireNonNullElse(e.getCause(), e);
        }
      }
    }
    throw new NoSuchMethodException(program);
  }
}
