package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.readiness.Inquiry;
import dev.wakeline.collector.readiness.Readiness;
import dev.wakeline.collector.readiness.State;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether a table is ready, what holds it up, and its critical path. */
record WhyLatePage(Status status, Readiness answer, TimeAxis axis, Href href, String partition) {
  static final String PATH = "/why-late";

  static WhyLatePage read(Parameters parameters, Sql sql, Clock clock) {
    Readiness answer = Inquiry.read(parameters, sql, clock);
    return new WhyLatePage(
        Status.read(sql),
        answer,
        TimeAxis.around(answer.criticalPath().stream().flatMap(leg -> spansOf(leg).stream())),
        Href.keeping(PATH, parameters, "urn", "incarnation"),
        parameters.optional("partition").orElse(""));
  }

  static Href href(Urn urn, @Nullable String partition) {
    return Href.to(PATH).with("urn", urn).with("partition", partition);
  }

  static List<TimeAxis.Span> spansOf(Readiness.Leg leg) {
    return leg.stretches().stream()
        .map(
            part ->
                new TimeAxis.Span(
                    part.kind().lowerCase(),
                    part.from(),
                    part.until(),
                    Say.text(
                        "{0}: {1} from {2}",
                        Say.toldAsText(part.kind().inWords()),
                        Durations.inWords(part.millis()),
                        Words.time(part.from()))))
        .toList();
  }

  /** The class that colours its dot. */
  static String lookOf(State state) {
    return switch (state) {
      case READY -> "succeeded";
      case RUNNING -> "running";
      case FAILED -> "failed";
      case QUEUED, WAITING_FOR_JOB, INCOMPLETE -> "paused";
      case NOT_STARTED, UNKNOWN -> "";
    };
  }
}
