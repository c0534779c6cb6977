package dev.wakeline.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Lists the pulling sources in the help. Each has its own jar, which bin/wakeline starts. */
@Command(
    name = "collect",
    customSynopsis = "wakeline collect SOURCE --from WHERE [--once] [OPTIONS]",
    description = {
      "Run one source that pulls: yarn, mr-history, azkaban, oozie, metastore, database, hdfs, sql or command.",
      "wakeline collect SOURCE --help lists its options."
    })
final class CollectCommand extends Subcommand {
  static final List<String> TYPES =
      List.of(
          "yarn",
          "mr-history",
          "azkaban",
          "oozie",
          "metastore",
          "database",
          "hdfs",
          "sql",
          "command");

  @Unmatched private List<String> arguments = new ArrayList<>();

  @Override
  void run() {
    if (!arguments.isEmpty() && TYPES.contains(arguments.get(0))) {
      throw new Failure("Start a source as bin/wakeline collect " + arguments.get(0) + ".");
    }
    throw mistake("Name a source right after collect: " + String.join(", ", TYPES) + ".");
  }
}
