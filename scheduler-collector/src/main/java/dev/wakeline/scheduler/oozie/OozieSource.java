package dev.wakeline.scheduler.oozie;

import dev.wakeline.polling.Kerberos;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.http.Connections;
import dev.wakeline.polling.http.HadoopServer;
import dev.wakeline.polling.http.Unavailable;
import dev.wakeline.polling.http.WebAddress;
import dev.wakeline.scheduler.sending.Progress;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;

/** Reads workflows, and the coordinators that start them, from Oozie's REST API. */
public final class OozieSource implements PolledSource {
  static final String SCHEDULER = "oozie";

  private final URI address;
  private final Kerberos kerberos;
  private final Connections connections;
  private final Clock clock;

  public OozieSource(SourceSettings settings, Clock clock) {
    this.address = address(settings.from());
    this.kerberos = settings.kerberos();
    this.connections = new Connections(settings.caFile());
    this.clock = clock;
  }

  @Override
  public void poll(Round round) throws IOException, InterruptedException {
    Checkpoint checkpoint = round.checkpoint(Checkpoint.class).orElseGet(Checkpoint::new);
    Progress progress = new Progress(round, checkpoint, checkpoint.reported);
    OozieApi api =
        new OozieApi(address, new HadoopServer(address, connections.client(), kerberos, round));
    try {
      Coordinators coordinators = new Coordinators(api, checkpoint.coordinators, progress, clock);
      Flows flows = new Flows(api, coordinators, checkpoint.flows, round, clock);
      coordinators.refresh();
      new WorkflowReader(api, flows, checkpoint, round, progress, clock).read();
      flows.sendChangedSchedules(progress);
      flows.forgetIdle(checkpoint.modifiedUntil);
    } catch (Unavailable e) {
      connections.forget();
      throw new IOException(address + " " + e.getMessage() + ".", e);
    }
    progress.finish();
  }

  /** Takes the server alone, or the address of its API, too. */
  private static URI address(String from) {
    URI url =
        WebAddress.parse(from)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "from must be an http:// or https:// address with no user or query, such as http://oozie.example.com:11000/oozie."));
    return URI.create(
        url.getRawPath().isEmpty()
            ? url + "/oozie"
            : url.toString().replaceFirst("/v[012](/jobs)?$", ""));
  }
}
