package dev.wakeline.scheduler.azkaban;

import static java.util.Objects.requireNonNull;

import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.FlowSchedule;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A row of the table triggers that runs a flow at set times. Azkaban's own class for it needs a
 * running server.
 */
record TimeTrigger(
    int project,
    String flow,
    String id,
    String user,
    ZonedDateTime first,
    long nextAt,
    boolean paused,
    Optional<String> cron,
    Optional<Period> period) {
  /** Azkaban looks at its triggers once a minute. */
  private static final Duration LATEST_START = Duration.ofMinutes(2);

  private static final CronParser QUARTZ =
      new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.QUARTZ));
  private static final Map<Character, ChronoUnit> UNITS =
      Map.of(
          'y',
          ChronoUnit.YEARS,
          'M',
          ChronoUnit.MONTHS,
          'w',
          ChronoUnit.WEEKS,
          'd',
          ChronoUnit.DAYS,
          'h',
          ChronoUnit.HOURS,
          'm',
          ChronoUnit.MINUTES,
          's',
          ChronoUnit.SECONDS);

  record Period(int count, ChronoUnit unit) {
    /** Such as 1d. Azkaban writes "null" for none. */
    static Optional<Period> parse(String text) {
      return text.matches("[1-9][0-9]*[yMwdhms]")
          ? Optional.of(
              new Period(
                  Integer.parseInt(text.substring(0, text.length() - 1)),
                  requireNonNull(UNITS.get(text.charAt(text.length() - 1)))))
          : Optional.empty();
    }

    String words() {
      String plural = Ascii.toLowerCase(unit.name());
      return "every "
          + count
          + " "
          + (count == 1 ? plural.substring(0, plural.length() - 1) : plural);
    }
  }

  /** Empty for one that has expired, or that does something else, as an SLA's does. */
  static Optional<TimeTrigger> of(int id, JsonNode json) {
    Optional<JsonNode> action = find(json.required("actions"), "ExecuteFlowAction", "actionJson");
    Optional<JsonNode> checker =
        find(json.at("/triggerCondition/checkers"), "BasicTimeChecker", "checkerJson");
    String status = json.path("status").asText();
    if (action.isEmpty() || checker.isEmpty() || status.equals("EXPIRED")) {
      return Optional.empty();
    }
    JsonNode times = checker.get();
    ZoneId zone = ZoneId.of(times.required("timezone").asText(), ZoneId.SHORT_IDS);
    return Optional.of(
        new TimeTrigger(
            action.get().required("projectId").asInt(),
            action.get().required("flowName").asText(),
            String.valueOf(id),
            action.get().required("submitUser").asText(),
            Instant.ofEpochMilli(times.required("firstCheckTime").asLong()).atZone(zone),
            times.required("nextCheckTime").asLong(),
            status.equals("PAUSED"),
            Optional.ofNullable(times.path("cronExpression").textValue()),
            Period.parse(times.path("period").asText())));
  }

  FlowSchedule schedule() {
    return new FlowSchedule(
        id,
        JobSettings.name(cron.or(() -> period.map(Period::words)).orElse("once")),
        first.getZone().getId(),
        paused ? null : nextAt,
        JobSettings.name(user),
        paused);
  }

  /** The time at which it was due, if that was just before this one. */
  Optional<Instant> dueJustBefore(Instant time) {
    ZonedDateTime submitted = time.atZone(first.getZone());
    ZonedDateTime earliest = submitted.minus(LATEST_START);
    Optional<ZonedDateTime> due =
        cron.isPresent()
            ? lastOfCron(cron.get(), earliest, submitted)
            : Optional.of(
                period
                    .map(
                        each ->
                            first.plus(
                                each.unit.between(first, submitted) / each.count * each.count,
                                each.unit))
                    .orElse(first));
    return due.filter(found -> found.isAfter(earliest) && !found.isBefore(first))
        .map(ZonedDateTime::toInstant);
  }

  private static Optional<ZonedDateTime> lastOfCron(
      String cron, ZonedDateTime after, ZonedDateTime until) {
    try {
      ExecutionTime times = ExecutionTime.forCron(QUARTZ.parse(cron));
      return Stream.iterate(
              times.nextExecution(after),
              next -> next.isPresent() && !next.get().isAfter(until),
              next -> next.flatMap(times::nextExecution))
          .limit(LATEST_START.toSeconds())
          .reduce(Optional.empty(), (earlier, later) -> later);
    } catch (IllegalArgumentException onlyQuartzReadsIt) {
      return Optional.empty();
    }
  }

  private static Optional<JsonNode> find(JsonNode list, String type, String field) {
    return list.valueStream()
        .filter(item -> item.path("type").asText().equals(type))
        .map(item -> item.required(field))
        .findFirst();
  }
}
