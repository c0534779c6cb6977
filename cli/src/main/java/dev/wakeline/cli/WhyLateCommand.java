package dev.wakeline.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import dev.wakeline.collector.readiness.Readiness;
import dev.wakeline.collector.readiness.TimeSpent;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.web.Lateness;
import dev.wakeline.collector.work.JobInExecution;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "why-late",
    description = "Say whether a table is ready, what holds it up, and where the time went.")
final class WhyLateCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Option(
      names = "--partition",
      paramLabel = "NAME",
      description = "Such as dt=2026-03-09. Default: what is due tonight.")
  private String partition = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("why-late", Map.of("urn", urnOf(table), "partition", partition));
  }

  @Override
  void show(JsonNode json) {
    Readiness answer = Json.MAPPER.convertValue(json, Readiness.class);
    Lateness.summary(answer).forEach(sentence -> out().println(Text.line(sentence)));
    Readiness.Stage blocker = answer.blocker();
    if (blocker != null && !blocker.equals(answer.target())) {
      showStage(blocker, answer.now());
    }
    showStage(answer.target(), answer.now());
    Table others = Table.indented();
    answer
        .alsoNotReady()
        .forEach(stage -> others.row(stage.label(), stage.state().inWords(), stage.detail()));
    int listed = answer.alsoNotReady().size();
    others.printUnder(
        "Also not ready"
            + (answer.alsoNotReadyCount() > listed
                ? " (%s of %s)".formatted(listed, answer.alsoNotReadyCount())
                : ""),
        out());
    showPath(answer);
    new TimelineReport(out()).blindSpots("What this answer may miss", json);
  }

  private void showStage(Readiness.Stage stage, Instant now) {
    Table facts =
        Table.indented()
            .fact(
                "State",
                stage.state().inWords()
                    + (stage.since() == null ? "" : " since " + time(stage.since())))
            .fact(
                "Why",
                stage.detail()
                    + (stage.inferred() ? " Only the time of day ties it to this partition." : ""))
            .fact("Failure", Strings.nullToEmpty(stage.failure()))
            .fact(
                "Usually ready",
                stage.usualReadyAt() == null
                    ? Cells.UNKNOWN
                    : "%s (%s)"
                        .formatted(time(stage.usualReadyAt()), Lateness.againstUsual(stage, now)))
            .fact("Now", time(now));
    JobInExecution job = stage.schedulerJob();
    if (job == null) {
      facts.fact("Job", stage.job() == null ? "no scheduler's job is known" : stage.job());
    } else {
      addJob(facts, "Job", job);
      facts.fact("Next scheduled", job.execution() == null ? time(job.nextRunAt()) : "");
    }
    if (stage.waitsFor() != null) {
      addJob(facts, "Waits for", stage.waitsFor());
    }
    facts
        .fact("Run", Strings.nullToEmpty(stage.runId()))
        .fact("Application", Strings.nullToEmpty(stage.applicationId()))
        .fact("Last told", time(stage.askedAt()))
        .fact(
            "Call",
            stage.contacts().isEmpty()
                ? Cells.UNKNOWN
                : stage.contacts().stream()
                    .map(one -> one.name() + " (" + one.role() + ")")
                    .collect(joining(", ")))
        .printUnder(Text.line(stage.label()), out());
  }

  private static void addJob(Table facts, String name, JobInExecution job) {
    facts
        .fact(
            name,
            Lateness.placeOf(job) + (job.execution() == null ? "" : ", " + job.executionInWords()))
        .fact("", Strings.nullToEmpty(job.link()));
  }

  private void showPath(Readiness answer) {
    if (answer.spent() == null) {
      return;
    }
    Table path =
        Table.indented().row("STEP", "STATE", "WAITING", "IN YARN'S QUEUE", "FAILED", "RUNNING");
    for (Readiness.Leg leg : answer.criticalPath()) {
      addTimes(
          path,
          leg.label(),
          leg.stage() == null ? "" : leg.stage().state().inWords(),
          leg.spent(),
          leg.usual());
    }
    Stream<String> sums =
        Stream.of(TimeSpent.Kind.values())
            .map(kind -> requireNonNullElse(Lateness.inAll(answer, kind), Cells.UNKNOWN));
    path.row(Stream.concat(Stream.of("= all", ""), sums).toArray(String[]::new));
    path.printUnder("Critical path, with the usual in brackets", out());
  }

  private static void addTimes(
      Table path, String name, String state, @Nullable TimeSpent spent, @Nullable TimeSpent usual) {
    Stream<String> times =
        Stream.of(TimeSpent.Kind.values())
            .map(
                kind -> {
                  Long own = Lateness.on(spent, kind);
                  Long usually = Lateness.on(usual, kind);
                  if (own == null) {
                    return spent == null ? "" : Cells.UNKNOWN;
                  }
                  return Lateness.length(own)
                      + (usually == null || own + usually == 0
                          ? ""
                          : " (" + Lateness.length(usually) + ")");
                });
    path.row(Stream.concat(Stream.of(name, state), times).toArray(String[]::new));
  }

  private static String time(@Nullable Instant time) {
    return time == null ? "" : time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
