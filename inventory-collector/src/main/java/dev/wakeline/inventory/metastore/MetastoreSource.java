package dev.wakeline.inventory.metastore;

import dev.wakeline.inventory.rate.Rate;
import dev.wakeline.inventory.sync.Scope;
import dev.wakeline.inventory.sync.Sync;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceKind;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the tables of Hive's metastore over Thrift, and never writes to it. */
public final class MetastoreSource implements PolledSource {
  public static final SourceKind KIND =
      new SourceKind(
          "metastore",
          "inventory-collector",
          "Read the tables of Hive's metastore. --from is hive.metastore.uris, such as%n"
              + "  thrift://hms1.example.com:9083,thrift://hms2.example.com:9083%n"
              + "With --once, the default time-out is 8h.",
          Map.of(
              SourceOption.EVERY, "30s",
              SourceOption.FULL_EVERY, "1d",
              SourceOption.RATE, "50",
              SourceOption.TIMEOUT, "30m"),
          settings -> new MetastoreSource(settings, Clock.systemUTC()));

  private final List<Endpoint> endpoints;
  private final Security security;
  private final Rate rate;
  private final Sync sync;
  private final ChangeFinder changes;
  private final PartitionLocations locations;

  /** Only spares requests, as a database never changes its kind. */
  private final Map<String, Boolean> remoteDatabases = new HashMap<>();

  MetastoreSource(SourceSettings settings, Clock clock) {
    this.endpoints = new ArrayList<>(Endpoint.parseAll(settings));
    this.security = Security.of(settings);
    this.rate = Rate.of(settings);
    this.sync = new Sync(settings, Scope.of(settings).inLowerCase(), clock);
    this.changes = new ChangeFinder(clock);
    this.locations =
        new PartitionLocations(settings.state().orElseThrow().resolve("partitions"), clock);
  }

  @Override
  public Optional<String> subject() {
    return Optional.of("Hive metastore");
  }

  @Override
  public void poll(Round round) throws IOException, InterruptedException {
    locations.forgetUnused();
    Calls calls = new Calls(endpoints, security, rate, round);
    sync.poll(round, new MetastoreReader(calls, changes, locations, remoteDatabases));
  }
}
