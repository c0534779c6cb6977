package dev.wakeline.scheduler.azkaban;

import com.google.common.base.Strings;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.Execution;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.Unreadable;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The schedules of all flows, for the length of one poll. */
final class Schedules {
  private static final int SCHEDULE_EVENT = 7;
  private static final Pattern QUARTZ_GROUP = Pattern.compile("(\\d{1,9})\\.(.+)");

  private final Tables tables;
  private final Map<Integer, SortedMap<String, List<FlowSchedule>>> byProject = new HashMap<>();
  private final Map<String, TimeTrigger> triggers = new HashMap<>();
  private final Map<Integer, Long> firstScheduled = new HashMap<>();

  private Schedules(Tables tables) {
    this.tables = tables;
  }

  static Schedules read(Tables tables, Progress progress) throws SQLException {
    Schedules schedules = new Schedules(tables);
    for (Optional<TimeTrigger> row :
        tables.list(
            "SELECT trigger_id, "
                + StoredJson.columns("enc_type", "data")
                + " FROM triggers ORDER BY trigger_id",
            row -> trigger(row.getInt(1), new StoredJson(row), progress))) {
      row.ifPresent(
          trigger -> {
            schedules.triggers.put(trigger.project() + "." + trigger.flow(), trigger);
            schedules.add(trigger.project(), trigger.flow(), trigger.schedule());
          });
    }
    for (FlowSchedule schedule : flowTriggers(tables)) {
      Matcher group = QUARTZ_GROUP.matcher(schedule.getId());
      if (group.matches()) {
        schedule.setId(JobSettings.name(schedule.getId()));
        schedules.add(Integer.parseInt(group.group(1)), group.group(2), schedule);
      }
    }
    return schedules;
  }

  /** By flow. */
  SortedMap<String, List<FlowSchedule>> of(int project) {
    return byProject.getOrDefault(project, Collections.emptySortedMap());
  }

  /**
   * Says what started the execution, where that can be told. Azkaban 3.58 does not record it, and
   * submits for a schedule as the user who made that.
   */
  void tellOrigin(Execution execution, int project, String flow, boolean mayHaveFlowTrigger)
      throws SQLException {
    Instant submitted = Instant.ofEpochMilli(execution.getSubmittedAt());
    TimeTrigger trigger = triggers.get(project + "." + flow);
    boolean inForce = trigger != null && !submitted.isBefore(trigger.first().toInstant());
    if (trigger != null
        && inForce
        && execution.getSubmittedBy().equals(trigger.schedule().getOwner())) {
      trigger
          .dueJustBefore(submitted)
          .ifPresent(
              due -> {
                execution.setScheduled(true);
                execution.setNominalAt(due.toEpochMilli());
              });
    } else if (!mayHaveFlowTrigger && (inForce || !hadSchedules(project, submitted))) {
      execution.setScheduled(false);
    }
  }

  /** A schedule that was replaced or removed leaves only a line in the project's log. */
  private boolean hadSchedules(int project, Instant time) throws SQLException {
    Long first = firstScheduled.get(project);
    if (first == null) {
      first =
          tables.number(
              "SELECT MIN(event_time) FROM project_events WHERE project_id = ? AND event_type = ?",
              project,
              SCHEDULE_EVENT);
      firstScheduled.put(project, first);
    }
    return first > 0 && first <= time.toEpochMilli();
  }

  private void add(int project, String flow, FlowSchedule schedule) {
    byProject
        .computeIfAbsent(project, id -> new TreeMap<>())
        .computeIfAbsent(flow, name -> new ArrayList<>())
        .add(schedule);
  }

  private static Optional<TimeTrigger> trigger(int id, StoredJson data, Progress progress) {
    try {
      return data.isEmpty() ? Optional.empty() : data.decode(json -> TimeTrigger.of(id, json));
    } catch (Unreadable e) {
      progress.report("Schedule " + id, e);
      return Optional.empty();
    }
  }

  /** Those of Flow 2.0, which Quartz keeps under the project's id, a dot and the flow. */
  private static List<FlowSchedule> flowTriggers(Tables tables) throws SQLException {
    try {
      return tables.list(
          """
          SELECT t.JOB_GROUP, c.CRON_EXPRESSION, c.TIME_ZONE_ID, t.NEXT_FIRE_TIME, t.TRIGGER_STATE
          FROM QRTZ_TRIGGERS t JOIN QRTZ_CRON_TRIGGERS c
            ON c.SCHED_NAME = t.SCHED_NAME AND c.TRIGGER_NAME = t.TRIGGER_NAME AND c.TRIGGER_GROUP = t.TRIGGER_GROUP
          WHERE t.TRIGGER_STATE <> 'COMPLETE' ORDER BY t.JOB_GROUP, t.TRIGGER_NAME""",
          row -> {
            boolean paused = row.getString(5).startsWith("PAUSED");
            long next = row.getLong(4);
            return new FlowSchedule(
                row.getString(1),
                row.getString(2),
                row.getString(3),
                paused || next <= 0 ? null : next,
                null,
                paused);
          });
    } catch (SQLException e) {
      // Only a server with flow triggers switched on needs these tables.
      if (Strings.nullToEmpty(e.getSQLState()).startsWith("42")) {
        return List.of();
      }
      throw e;
    }
  }
}
