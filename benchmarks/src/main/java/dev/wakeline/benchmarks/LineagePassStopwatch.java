package dev.wakeline.benchmarks;

import static net.bytebuddy.matcher.ElementMatchers.named;

import java.lang.instrument.Instrumentation;
import net.bytebuddy.agent.builder.AgentBuilder;
import net.bytebuddy.asm.Advice;

/**
 * A java agent that times the pass which Hive's compiler runs only to feed LineageLogger. No hook
 * is called around it.
 */
public final class LineagePassStopwatch {
  /** The agent and the hooks are in different class loaders, so the time goes by a property. */
  static final String NANOS_PROPERTY = "benchmarks.lineage.pass.nanos";

  private LineagePassStopwatch() {}

  public static void premain(String arguments, Instrumentation instrumentation) {
    new AgentBuilder.Default()
        .disableClassFormatChanges()
        .type(named("org.apache.hadoop.hive.ql.optimizer.lineage.Generator"))
        .transform(
            (type, description, loader, module, domain) ->
                type.visit(Advice.to(LineagePassStopwatch.class).on(named("transform"))))
        .installOn(instrumentation);
  }

  @Advice.OnMethodEnter
  static long start() {
    return System.nanoTime();
  }

  @Advice.OnMethodExit
  static void stop(@Advice.Enter long start) {
    long elapsed = System.nanoTime() - start;
    System.setProperty(NANOS_PROPERTY, Long.toString(elapsed));
  }
}
