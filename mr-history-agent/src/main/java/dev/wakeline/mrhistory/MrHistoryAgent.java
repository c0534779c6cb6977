package dev.wakeline.mrhistory;

import dev.wakeline.hadoop.HadoopClient;
import dev.wakeline.polling.Collect;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceKind;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;

/** The source behind {@code wakeline collect mr-history}. */
public final class MrHistoryAgent implements PolledSource {
  private static final List<String> FOLDER_KEYS =
      List.of("mapreduce.jobhistory.intermediate-done-dir", "mapreduce.jobhistory.done-dir");

  private final Path from;
  private final HadoopClient hadoop;

  private MrHistoryAgent(SourceSettings settings) {
    this.from =
        HadoopClient.parse(settings.from(), "hdfs://ns1/mr-history or file:///data/history");
    this.hadoop = new HadoopClient(List.of(from), settings);
  }

  public static void main(String[] arguments) {
    JobLog.limitAvro();
    Collect.run(
        new SourceKind(
            "mr-history",
            "mr-history-agent",
            "Read the history files of MapReduce jobs. --from is a folder that holds them, such as"
                + " hdfs://ns1/mr-history, or only the file system, for the folders that"
                + " mapred-site.xml in HADOOP_CONF_DIR names.",
            MrHistoryAgent::new),
        arguments);
  }

  @Override
  public void poll(Round round) throws IOException, InterruptedException {
    Consumer<String> log = line -> System.err.println("wakeline: " + line);
    hadoop.logInFor(
        JobConf::new,
        conf ->
            new HistoryPoll(round, HadoopClient.open(from, conf, round), Instant.now(), log)
                .read(roots(conf)));
  }

  private List<Path> roots(Configuration conf) {
    String path = from.toUri().getPath();
    return path.isEmpty() || path.equals("/")
        ? FOLDER_KEYS.stream()
            .map(key -> Path.getPathWithoutSchemeAndAuthority(new Path(conf.get(key))))
            .toList()
        : List.of(from);
  }
}
