package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One Kafka broker. Writing to a topic creates it. */
public final class KafkaBroker extends ServerProcess {
  private static final String CLUSTER_ID = "d2FrZWxpbmUtdGVzdGJlZA";
  private static final String SETTINGS_FILE = "server.properties";

  private static final String SETTINGS =
      """
      node.id = 1
      process.roles = broker,controller
      listeners = PLAINTEXT://127.0.0.1:%1$d,CONTROLLER://127.0.0.1:%2$d
      controller.listener.names = CONTROLLER
      controller.quorum.voters = 1@127.0.0.1:%2$d
      log.dirs = data
      log.cleaner.dedupe.buffer.size = 2097152
      offsets.topic.replication.factor = 1
      offsets.topic.num.partitions = 1
      group.initial.rebalance.delay.ms = 0
      """;

  private KafkaBroker(Path folder, int port, List<Path> jars)
      throws IOException, InterruptedException {
    super(folder, port, jars, List.of("kafka.Kafka", SETTINGS_FILE));
  }

  /** Returns when clients can connect. The folder must be new. */
  public static KafkaBroker start(Path folder) throws IOException, InterruptedException {
    List<Integer> ports = Jvm.freePorts(2);
    Files.writeString(
        Files.createDirectories(folder).resolve(SETTINGS_FILE),
        SETTINGS.formatted(ports.get(0), ports.get(1)));
    List<Path> jars = Jvm.classPath("kafka");
    List<String> format =
        List.of(
            "-cp",
            Jvm.join(jars, File.pathSeparator),
            "kafka.tools.StorageTool",
            "format",
            "--cluster-id",
            CLUSTER_ID,
            "--config",
            SETTINGS_FILE);
    Path log = folder.resolve("format.log");
    if (Jvm.run(Jvm.process(format, folder), log) != 0) {
      throw new IllegalStateException("Kafka could not format its folder. Its log is " + log);
    }
    return new KafkaBroker(folder, ports.get(0), jars);
  }
}
