package dev.wakeline.scheduler.azkaban;

import static java.util.stream.Collectors.toSet;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.polling.Round;
import dev.wakeline.scheduler.azkaban.Checkpoint.KnownProject;
import dev.wakeline.scheduler.sending.Digest;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.SentFlow;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends each change of each project's flows, in the order of its versions. */
final class ProjectReader {
  private record Change(long time, @Nullable String user) {}

  private record Upload(int version, Change change) {}

  /** Its last change is the deletion, if it is not active. */
  private record Project(
      int id, String name, boolean active, int version, Change lastChange, String uploader) {}

  private final Tables tables;
  private final Schedules schedules;
  private final Links links;
  private final Round round;
  private final Progress progress;
  private final Clock clock;

  ProjectReader(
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

  void read(Map<String, KnownProject> known) throws IOException, SQLException {
    List<Project> projects =
        tables.list(
            """
            SELECT p.id, p.name, p.active, p.version, p.modified_time, p.last_modified_by, COALESCE(v.uploader, '')
            FROM projects p LEFT JOIN project_versions v ON v.project_id = p.id AND v.version = p.version
            ORDER BY p.id""",
            row ->
                new Project(
                    row.getInt(1),
                    JobSettings.name(row.getString(2)),
                    row.getBoolean(3),
                    row.getInt(4),
                    change(row, 5),
                    row.getString(7)));
    Owners owners = new Owners(tables);
    Set<Integer> ids = projects.stream().map(Project::id).collect(toSet());
    Set<String> names = projects.stream().map(Project::name).collect(toSet());
    for (Project project : projects) {
      KnownProject state = known.computeIfAbsent(project.name, name -> new KnownProject());
      boolean replaced = project.id < state.id && ids.contains(state.id);
      if (!replaced) {
        read(project, owners.of(project.id, project.uploader), state);
      }
    }
    // Azkaban never deletes a project's row, but its administrator may.
    for (Map.Entry<String, KnownProject> project : known.entrySet()) {
      if (!projects.isEmpty() && !names.contains(project.getKey())) {
        removeAllBut(
            Set.of(), project.getKey(), project.getValue(), new Change(clock.millis(), null));
        project.getValue().digest = "";
      }
    }
  }

  private void read(Project project, List<String> owners, KnownProject state)
      throws IOException, SQLException {
    String digest =
        Digest.of(
            project.id, project.active, project.version, owners, schedules.of(project.id), links);
    if (digest.equals(state.digest)) {
      return;
    }
    int read = state.id == project.id ? state.version : 0;
    List<Upload> uploads =
        tables.list(
            """
            SELECT v.version, v.upload_time, v.uploader FROM project_versions v
            WHERE v.project_id = ? AND v.version BETWEEN ? AND ?
              AND EXISTS (SELECT 1 FROM project_flows f WHERE f.project_id = v.project_id AND f.version = v.version)
            ORDER BY v.version""",
            row -> new Upload(row.getInt(1), change(row, 2)),
            project.id,
            Math.min(read + 1, project.version),
            project.version);
    boolean whole = true;
    for (Upload upload : uploads) {
      if (project.active || upload.version > read) {
        whole = read(project, upload, owners, state);
      }
    }
    if (project.version != read) {
      removeForgotten(project, uploads, state);
    }
    if (!project.active) {
      removeAllBut(Set.of(), project.name, state, project.lastChange);
    }
    state.id = project.id;
    state.version = project.version;
    // What is damaged or missing is looked at again, in case it is mended.
    state.digest =
        !project.active || project.version == 0 || (whole && !uploads.isEmpty()) ? digest : "";
    progress.step();
  }

  /** Returns whether all of its flows could be read. */
  private boolean read(Project project, Upload upload, List<String> owners, KnownProject state)
      throws IOException, SQLException {
    Definitions definitions = new Definitions(tables, project.id, upload.version);
    boolean whole = true;
    for (String id : definitions.names()) {
      String name = JobSettings.path(id);
      try {
        List<FlowNode> nodes = definitions.nodes(id);
        List<FlowSchedule> times = schedules.of(project.id).getOrDefault(id, List.of());
        Flow.Builder flow = flow(project.name, name, upload.change);
        flow.setNodes(nodes)
            .setEmbedded(definitions.isSubFlow(id) && times.isEmpty())
            .setOwners(owners)
            .setContacts(definitions.contacts(id))
            .setSchedules(times)
            .setLink(links.flow(new FlowName(AzkabanSource.SCHEDULER, project.name, name)));
        state.flows.put(
            name, SentFlow.send(round, state.flows.get(name), flow.build(), Digest.of(nodes)));
      } catch (Unreadable e) {
        whole = false;
        progress.report(
            "Flow " + name + " in version " + upload.version + " of project " + project.name, e);
      }
    }
    if (!definitions.names().isEmpty()) {
      removeAllBut(
          definitions.names().stream().map(JobSettings::path).collect(toSet()),
          project.name,
          state,
          upload.change);
    }
    return whole;
  }

  /** Azkaban keeps the flows of only a few versions, so an older one is known by its executions. */
  private void removeForgotten(Project project, List<Upload> uploads, KnownProject state)
      throws IOException, SQLException {
    for (String id :
        tables.list(
            "SELECT DISTINCT flow_id FROM execution_flows WHERE project_id = ?",
            row -> row.getString(1),
            project.id)) {
      String name = JobSettings.path(id);
      if (state.flows.containsKey(name)) {
        continue;
      }
      long lastDefined =
          Math.max(
              tables.number(
                  "SELECT MAX(version) FROM execution_flows WHERE project_id = ? AND flow_id = ?",
                  project.id,
                  id),
              tables.number(
                  "SELECT MAX(version) FROM project_flows WHERE project_id = ? AND flow_id = ?",
                  project.id,
                  id));
      // It was gone by then at the latest, and who removed it is not known.
      Optional<Change> removal =
          uploads.stream()
              .filter(upload -> upload.version > lastDefined)
              .findFirst()
              .map(upload -> new Change(upload.change.time, null))
              .or(() -> project.active ? Optional.empty() : Optional.of(project.lastChange));
      if (removal.isPresent()) {
        state.flows.put(
            name, SentFlow.remove(round, null, flow(project.name, name, removal.get())));
      }
    }
  }

  private void removeAllBut(Set<String> kept, String project, KnownProject state, Change change)
      throws IOException {
    for (Map.Entry<String, SentFlow> flow : state.flows.entrySet()) {
      if (!kept.contains(flow.getKey())) {
        flow.setValue(
            SentFlow.remove(round, flow.getValue(), flow(project, flow.getKey(), change)));
      }
    }
  }

  private Flow.Builder flow(String project, String name, Change change) {
    return Flow.newBuilder()
        .setName(new FlowName(AzkabanSource.SCHEDULER, project, name))
        .setSince(change.time)
        .setChangedBy(change.user)
        .setReadAt(clock.millis());
  }

  private static Change change(ResultSet row, int timeColumn) throws SQLException {
    return new Change(row.getLong(timeColumn), JobSettings.name(row.getString(timeColumn + 1)));
  }
}
