package dev.wakeline.testbed;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** One Kafka broker on loopback, in a JVM of its own. Writing to a topic creates it. */
public final class KafkaBroker implements AutoCloseable {
  private static final Duration START_TIMEOUT = Duration.ofMinutes(2);

  private static final String SETTINGS =
      """
      node.id = 1
      process.roles = broker,controller
      listeners = PLAINTEXT://%1$s,CONTROLLER://%2$s
      controller.listener.names = CONTROLLER
      controller.quorum.voters = 1@%2$s
      log.dirs = data
      log.cleaner.dedupe.buffer.size = 2097152
      offsets.topic.replication.factor = 1
      offsets.topic.num.partitions = 1
      group.initial.rebalance.delay.ms = 0
      """;

  private final String address;
  private final Process process;

  private KafkaBroker(Path folder) throws IOException {
    List<String> addresses = Jvm.freePorts(2).stream().map(p -> Jvm.LOOPBACK + ":" + p).toList();
    address = addresses.get(0);
    Path settings = Files.createDirectories(folder).resolve("server.properties");
    Files.writeString(settings, SETTINGS.formatted(address, addresses.get(1)));
    String jars = Jvm.join(Jvm.classPath("kafka"), File.pathSeparator);
    List<String> arguments =
        List.of(
            "-Xmx512m",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
            "-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info",
            "-cp",
            jars + File.pathSeparator + Checkout.testbedCode(),
            KafkaHost.class.getName(),
            settings.toString());
    process =
        Jvm.process(arguments, folder)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("kafka.log").toFile())
            .start();
  }

  /** Returns when clients can connect. The folder must be new. */
  public static KafkaBroker start(Path folder) throws IOException, InterruptedException {
    KafkaBroker broker = new KafkaBroker(folder.toAbsolutePath());
    Instant deadline = Instant.now().plus(START_TIMEOUT);
    while (!Files.readString(folder.resolve("kafka.log")).contains("Kafka Server started")) {
      if (broker.process.waitFor(100, MILLISECONDS) || Instant.now().isAfter(deadline)) {
        broker.close();
        throw new IllegalStateException("The broker did not start. See kafka.log in " + folder);
      }
    }
    return broker;
  }

  /** host:port */
  public String address() {
    return address;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
