package dev.wakeline.collector.sync;

import dev.wakeline.collector.identity.ObjectNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run of DataX, as the agent told of its job. */
record SeenJob(ReportedRun run) {
  Optional<CopyJob> setup() {
    return run.facts().getCopyJob();
  }

  /** Of both its plugins, since one is MySQL's and the other is for HDFS. */
  Map<String, String> options() {
    Map<String, String> options = new HashMap<>();
    run.facts().getOutputs().stream()
        .flatMap(output -> output.getFormat().stream())
        .forEach(format -> options.put("fileType", format));
    setup()
        .ifPresent(
            job -> {
              options.putAll(job.getReader().getOptions());
              options.putAll(job.getWriter().getOptions());
            });
    return options;
  }

  Optional<String> option(String name) {
    return Optional.ofNullable(options().get(name));
  }

  /** An agent that tells no settings gives a where, like any expression, as a query. */
  boolean choseRows() {
    return setup().isPresent()
        ? option("where").or(() -> option("querySql")).isPresent()
        : run.facts().getInputs().stream()
            .anyMatch(input -> input.getObject().getType() == ObjectType.JDBC_QUERY);
  }

  boolean ranSql() {
    return option("preSql").or(() -> option("postSql")).isPresent();
  }

  /** As the job named them. */
  List<Urn> named(ObjectType type) {
    return Stream.concat(
            run.facts().getInputs().stream().map(Input::getObject),
            run.facts().getOutputs().stream().map(Output::getObject))
        .filter(object -> object.getType() == type)
        .map(object -> ObjectNames.urnOf(object, run.cluster()))
        .toList();
  }
}
