package dev.wakeline.scheduler.azkaban;

import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.scheduler.sending.Progress;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Map;

/** Reads Azkaban's database, and never writes to it. */
public final class AzkabanSource implements PolledSource {
  static final String SCHEDULER = "azkaban";

  private final DatabaseAddress address;
  private final Links links;
  private final Clock clock;

  public AzkabanSource(SourceSettings settings, Map<String, String> environment, Clock clock) {
    this.address = DatabaseAddress.of(settings, environment);
    this.links = Links.to(settings.webUrl());
    this.clock = clock;
  }

  @Override
  public void poll(Round round) throws IOException {
    Checkpoint checkpoint = round.checkpoint(Checkpoint.class).orElseGet(Checkpoint::new);
    Progress progress = new Progress(round, checkpoint, checkpoint.reported);
    try (Connection connection = address.connect(round)) {
      Tables tables = new Tables(connection);
      Schedules schedules = Schedules.read(tables, progress);
      new ProjectReader(tables, schedules, links, round, progress, clock).read(checkpoint.projects);
      new ExecutionReader(tables, schedules, links, round, progress, clock).read(checkpoint);
    } catch (SQLException e) {
      throw new IOException(address.explain(e), e);
    }
    progress.finish();
  }
}
