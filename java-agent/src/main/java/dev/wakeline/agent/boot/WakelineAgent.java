package dev.wakeline.agent.boot;

import dev.wakeline.emitter.jobs.Surroundings;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.IllegalClassFormatException;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/**
 * The class that -javaagent starts. Until a host that it knows is loaded, it only compares class
 * names: no other class, thread or file. This package has no lambdas, as the first one is slow.
 */
public final class WakelineAgent implements ClassFileTransformer {
  public static final String JOB_SUBMITTER = "org/apache/hadoop/mapreduce/JobSubmitter";
  public static final String YARN_RUNNER = "org/apache/hadoop/mapred/YARNRunner";
  public static final String LOCAL_RUNNER = "org/apache/hadoop/mapred/LocalJobRunner";
  public static final String HIVE_CLIENT = "org/apache/hive/service/rpc/thrift/TCLIService$Client";

  private static final String DATAX = "com/alibaba/datax/";
  private static final String WEAVER = "dev.wakeline.agent.Weaver";

  private static boolean installed;

  private @Nullable ClassFileTransformer weaver;
  private boolean triedToLoad;

  private WakelineAgent() {}

  public static void premain(@Nullable String options, Instrumentation jvm) {
    // It may be named twice, as in JAVA_TOOL_OPTIONS and on the command line.
    if (!installed) {
      installed = true;
      jvm.addTransformer(new WakelineAgent());
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] classFile)
      throws IllegalClassFormatException {
    if (name == null || !isWatched(name)) {
      return null;
    }
    ClassFileTransformer loaded = weaver();
    return loaded == null ? null : loaded.transform(loader, name, redefined, domain, classFile);
  }

  private static boolean isWatched(String name) {
    return name.startsWith(DATAX)
        || name.equals(JOB_SUBMITTER)
        || name.equals(YARN_RUNNER)
        || name.equals(LOCAL_RUNNER)
        || (name.equals(HIVE_CLIENT) && hasScheduler());
  }

  /** The compiler copies these constants, so their class is not loaded. */
  private static boolean hasScheduler() {
    return System.getenv(Surroundings.AZKABAN_FILE) != null
        || System.getenv(Surroundings.OOZIE_FILE) != null
        || System.getProperty(Surroundings.OOZIE_FILE_PROPERTY) != null;
  }

  private synchronized @Nullable ClassFileTransformer weaver() {
    if (!triedToLoad) {
      triedToLoad = true;
      try {
        weaver =
            new HiddenLoader()
                .loadClass(WEAVER)
                .asSubclass(ClassFileTransformer.class)
                .getConstructor()
                .newInstance();
      } catch (Throwable failure) {
        System.err.println(
            "Wakeline could not start, so it captures nothing. Check that its jar is whole: "
                + failure);
      }
    }
    return weaver;
  }
}
