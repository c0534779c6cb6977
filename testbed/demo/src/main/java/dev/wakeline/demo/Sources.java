package dev.wakeline.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.auth.Tokens;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.testbed.Clients;
import dev.wakeline.testbed.ClusterSources;
import dev.wakeline.testbed.EngineSetup;
import dev.wakeline.testbed.HadoopCluster;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Points the hooks and the sources that pull at the demo's collector. */
final class Sources {
  private final Path folder;
  private final URI collector;
  private final Tokens tokens;

  Sources(Path folder, URI collector, Tokens tokens) {
    this.folder = folder;
    this.collector = collector;
    this.tokens = tokens;
  }

  <S extends EngineSetup<S>> S reporting(S setup, Caller caller) throws IOException {
    return setup
        .wakeline("wakeline.url", collector.toString())
        .wakeline("wakeline.token.file", tokenFile(caller).toString());
  }

  /** The options of a JVM with the agent. */
  List<String> agent() throws IOException {
    List<String> options =
        new ArrayList<>(Clients.agent(collector.toString(), folder.resolve("agent-spool")));
    options.add("-Dwakeline.token.file=" + tokenFile(Caller.JOB));
    options.add("-XX:TieredStopAtLevel=1");
    return options;
  }

  /** Reads YARN and the job history once, when all usage is final, and gives YARN's own list. */
  CompletableFuture<List<JsonNode>> collect(HadoopCluster cluster) throws IOException {
    ClusterSources sources = pulling(cluster);
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            List<JsonNode> applications = cluster.awaitSettledApplications();
            sources.collectJobHistory();
            sources.collectYarn();
            return applications;
          } catch (IOException | InterruptedException e) {
            throw new CompletionException(e);
          }
        },
        task -> new Thread(task, "collect").start());
  }

  ClusterSources pulling(HadoopCluster cluster) throws IOException {
    return new ClusterSources(
        cluster, folder.resolve("sources"), collector, tokenFile(Caller.INGEST));
  }

  /** The token may have come from the environment, and a source takes only a file. */
  private Path tokenFile(Caller caller) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "source", ".token"), tokens.of(caller));
  }
}
