package dev.wakeline.testbed;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** The main class of a broker's JVM. It exits when standard input closes. */
final class KafkaHost {
  private static final String CLUSTER_ID = "d2FrZWxpbmUtdGVzdGJlZA";

  private KafkaHost() {}

  /** Takes the broker's properties file. */
  public static void main(String[] args) throws IOException {
    new Thread(() -> run(args[0]), "broker").start();
    System.in.transferTo(OutputStream.nullOutputStream());
    Runtime.getRuntime().halt(0);
  }

  private static void run(String settings) {
    try {
      String[] format = {"format", "--cluster-id", CLUSTER_ID, "--config", settings};
      Class.forName("kafka.tools.StorageTool")
          .getMethod("execute", String[].class, PrintStream.class)
          .invoke(null, format, System.out);
      Class.forName("kafka.Kafka")
          .getMethod("main", String[].class)
          .invoke(null, (Object) new String[] {settings});
    } catch (ReflectiveOperationException | LinkageError e) {
      System.getLogger("kafka").log(System.Logger.Level.ERROR, "Could not start", e);
      Runtime.getRuntime().halt(1);
    }
  }
}
