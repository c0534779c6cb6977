package dev.wakeline.benchmarks;

import dev.wakeline.testbed.EngineProcess;
import java.io.IOException;
import java.nio.file.Path;

/** Reads what an engine's JVM keeps alive. */
final class LiveHeap {
  /** Without this a full collection leaves some garbage in place, which would count as live. */
  static final String JVM_OPTION = "-XX:MarkSweepDeadRatio=0";

  private LiveHeap() {}

  /** A histogram forces a full collection, and ends with the total of what is left. */
  static long bytes(EngineProcess engine) throws IOException, InterruptedException {
    return bytes(engine.pid());
  }

  static long bytes(long pid) throws IOException, InterruptedException {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    String histogram = Commands.run(jcmd, pid, "GC.class_histogram");
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }
}
