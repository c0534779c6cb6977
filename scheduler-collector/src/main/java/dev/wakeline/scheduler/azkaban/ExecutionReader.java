package dev.wakeline.scheduler.azkaban;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowName;
import dev.wakeline.polling.Round;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.SentExecution;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Sends the executions that are new, and the changes of those that had not ended. All is by key.
 */
final class ExecutionReader {
  private static final int PAGE = 500;

  /** How long one that has its last status is given to get its end time. */
  private static final long SETTLING_MILLIS = Duration.ofMinutes(10).toMillis();

  private static final String ONE =
      """
      SELECT e.project_id, p.name, e.flow_id, e.status, e.submit_user, e.submit_time, e.start_time, e.end_time, e.update_time, %s
      FROM execution_flows e LEFT JOIN projects p ON p.id = e.project_id WHERE e.exec_id = ?"""
          .formatted(StoredJson.columns("e.enc_type", "e.flow_data"));

  private record Row(
      int project,
      Optional<String> projectName,
      String flow,
      ExecutionState state,
      Optional<String> user,
      long submittedAt,
      long startedAt,
      long endedAt,
      long updatedAt,
      StoredJson data) {
    static Row of(ResultSet row) throws SQLException {
      return new Row(
          row.getInt(1),
          Optional.ofNullable(row.getString(2)),
          row.getString(3),
          FlowData.state(row.getInt(4)),
          Optional.ofNullable(row.getString(5)),
          row.getLong(6),
          row.getLong(7),
          row.getLong(8),
          row.getLong(9),
          new StoredJson(row));
    }

    boolean isOver() {
      return state == ExecutionState.UNKNOWN ? endedAt > 0 : !SentExecution.isUnfinished(state);
    }
  }

  private final Tables tables;
  private final Schedules schedules;
  private final Links links;
  private final Round round;
  private final Progress progress;
  private final Clock clock;

  ExecutionReader(
      Tables tables,
      Schedules schedules,
      Links links,
      Round round,
      Progress progress,
      Clock clock) {
    this.tables = tables;
    this.schedules = schedules;
    this.links = links;
    this.round = round;
    this.progress = progress;
    this.clock = clock;
  }

  void read(Checkpoint checkpoint) throws IOException, SQLException {
    int newest = (int) tables.number("SELECT MAX(exec_id) FROM execution_flows");
    if (newest == 0) {
      return;
    }
    // A database that was restored from a backup gives its last ids out again.
    checkpoint.lastExecution = Math.min(checkpoint.lastExecution, newest);
    for (int id : List.copyOf(checkpoint.unfinished.keySet())) {
      read(id, checkpoint.unfinished);
      progress.step();
    }
    List<Integer> page;
    do {
      page =
          tables.list(
              "SELECT exec_id FROM execution_flows WHERE exec_id > ? ORDER BY exec_id LIMIT "
                  + PAGE,
              row -> row.getInt(1),
              checkpoint.lastExecution);
      for (int id : page) {
        read(id, checkpoint.unfinished);
        checkpoint.lastExecution = id;
        progress.step();
      }
    } while (page.size() == PAGE);
  }

  private void read(int id, Map<Integer, SentExecution> unfinished)
      throws IOException, SQLException {
    SentExecution before = unfinished.remove(id);
    for (Row row : tables.list(ONE, Row::of, id)) {
      Optional<FlowData> data = data(id, row);
      Optional<String> project = row.projectName.or(() -> data.flatMap(found -> found.project));
      if (project.isPresent()) {
        SentExecution sent =
            SentExecution.send(round, before, execution(id, project.get(), row, data));
        if (!row.isOver()
            || (row.endedAt <= 0 && clock.millis() - row.updatedAt < SETTLING_MILLIS)) {
          unfinished.put(id, sent);
        }
        return;
      }
      progress.report("Execution " + id, new Unreadable("its project is not in the database"));
    }
    if (before != null) {
      before.abandon(round, AzkabanSource.SCHEDULER, String.valueOf(id), clock.millis());
    }
  }

  private Optional<FlowData> data(int id, Row row) {
    try {
      return row.data.isEmpty()
          ? Optional.empty()
          : Optional.of(row.data.decode(json -> new FlowData(json, id, row.isOver(), links)));
    } catch (Unreadable e) {
      progress.report("The flow_data of execution " + id, e);
      return Optional.empty();
    }
  }

  private Execution execution(int id, String project, Row row, Optional<FlowData> data)
      throws SQLException {
    Execution execution =
        Execution.newBuilder()
            .setFlow(
                new FlowName(
                    AzkabanSource.SCHEDULER, JobSettings.name(project), JobSettings.path(row.flow)))
            .setId(String.valueOf(id))
            .setReadAt(clock.millis())
            .setState(row.state)
            .setSubmittedAt(row.submittedAt)
            .setStartedAt(FlowData.time(row.startedAt))
            .setEndedAt(FlowData.time(row.endedAt))
            .setSubmittedBy(row.user.map(JobSettings::name).orElse(null))
            .setNodes(data.map(found -> found.nodes.sorted()).orElse(List.of()))
            .setAttempts(data.map(found -> found.attempts).orElse(List.of()))
            .setLink(links.execution(id))
            .build();
    schedules.tellOrigin(
        execution, row.project, row.flow, data.map(found -> found.mayHaveFlowTrigger).orElse(true));
    String source = data.map(found -> found.source).orElse("");
    if (source.equals("schedule") || source.equals("event")) {
      execution.setScheduled(true);
    } else if (source.equals("adhoc")) {
      execution.setScheduled(false);
      execution.setNominalAt(null);
    }
    return execution;
  }
}
