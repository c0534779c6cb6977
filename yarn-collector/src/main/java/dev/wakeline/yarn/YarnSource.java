package dev.wakeline.yarn;

import dev.wakeline.polling.Collect;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceKind;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.http.Connections;
import dev.wakeline.polling.http.Unavailable;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Reads applications from whichever of a cluster's ResourceManagers is active. */
public final class YarnSource implements PolledSource {
  private static final String UNFINISHED = "states=NEW,NEW_SAVING,SUBMITTED,ACCEPTED,RUNNING";

  private final SourceSettings settings;
  private final Clock clock;

  /** The one that answered last comes first. */
  private final List<URI> addresses;

  private final Connections connections;

  YarnSource(SourceSettings settings, Clock clock) {
    this.settings = settings;
    this.clock = clock;
    this.addresses = new ArrayList<>(Addresses.parse(settings.from()));
    this.connections = new Connections(settings.caFile());
  }

  public static void main(String[] arguments) {
    Collect.run(
        new SourceKind(
            "yarn",
            "yarn-collector",
            "Read what each application was allotted. --from is the ResourceManager's web address;"
                + " for HA, all of them, with commas between.",
            settings -> new YarnSource(settings, Clock.systemUTC())),
        arguments);
  }

  @Override
  public void poll(Round round) throws IOException, InterruptedException {
    Checkpoint before = round.checkpoint(Checkpoint.class).orElse(Checkpoint.NONE);
    List<String> troubles = new ArrayList<>();
    for (URI address : List.copyOf(addresses)) {
      ClusterApi api =
          new ClusterApi(
              address, addresses, connections.client(), settings.kerberos(), round, clock);
      Survey survey =
          new Survey(before, settings.once() ? Duration.ZERO : Survey.BETWEEN_READINGS, round);
      try {
        read(api, before, survey);
        addresses.remove(address);
        addresses.add(0, address);
        return;
      } catch (Unavailable e) {
        troubles.add(address + " " + e.getMessage() + ".");
        // What it gave so far would be sent twice.
        if (survey.hasBegun()) {
          break;
        }
      }
    }
    connections.forget();
    throw new IOException(String.join(" ", troubles));
  }

  private void read(ClusterApi api, Checkpoint before, Survey survey)
      throws IOException, InterruptedException {
    long said = api.startedOn();
    long startedOn = said > 0 ? said : before.startedOn();
    long ended = before.readAt() > 0 && !before.holdsSettled() ? api.endedApplications() : 0;
    Listing.Receiver receiver = application -> survey.add(application, startedOn);
    if (settings.once() || before.finishedSince() == 0 || startedOn != before.startedOn()) {
      api.applications("", receiver);
    } else {
      // In this order, one that ends between the two is in at least one.
      api.applications(UNFINISHED, receiver);
      api.applications("finishedTimeBegin=" + before.finishedSince(), receiver);
    }
    survey.finish(startedOn, ended, api.time());
  }
}
