package dev.wakeline.collector.reruns;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.PartitionQuery;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.work.Works;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Which data is bad. It has been checked, so that planning refuses nothing. */
public record RerunQuestion(PartitionQuery bad, Optional<String> badRun) {
  public static RerunQuestion from(Parameters parameters, Sql sql, Clock clock) {
    PartitionQuery bad = PartitionQuery.from(parameters, sql);
    Dataset dataset = bad.dataset();
    Definitions definitions = new Definitions(sql);
    if (definitions.holdsNoData(dataset)) {
      throw Problem.badRequest(
          "%s is a %s, and holds no data. Ask about the table that it reads."
              .formatted(dataset.urn().label(), definitions.typeOf(dataset)));
    }
    Optional<String> badRun = parameters.optional("badRun");
    if (badRun.isPresent()) {
      List<Work> version = new Works(sql, clock).find(badRun.get()).stream().toList();
      if (Versions.stainsOf(version, dataset.id(), bad.partition()).isEmpty()) {
        throw Problem.badRequest(
            "badRun: no run with the id %s wrote %s."
                .formatted(badRun.get(), subjectOf(dataset, bad.partition())));
      }
    }
    return new RerunQuestion(bad, badRun);
  }

  static String subjectOf(Dataset dataset, PartitionName partition) {
    return (dataset.urn().label() + " " + partition).strip();
  }
}
