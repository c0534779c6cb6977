package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs bin/wakeline flush, which must succeed. */
final class FlushCommand {
  private FlushCommand() {}

  static void run(Path spool, LocalCollector collector, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(Checkout.built("bin/wakeline").toString(), "flush"));
    command.addAll(List.of("--spool", spool.toString(), "--url", collector.url().toString()));
    command.addAll(List.of("--token-file", collector.ingestTokenFile().toString()));
    command.addAll(List.of(options));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("WAKELINE_"));
    Process flush = builder.start();
    String output = new String(flush.getInputStream().readAllBytes(), UTF_8);
    assertThat(flush.waitFor()).as(output).isZero();
  }
}
