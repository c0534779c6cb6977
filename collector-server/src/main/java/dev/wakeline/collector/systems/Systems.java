package dev.wakeline.collector.systems;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Strings;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.listings.SiteState;
import dev.wakeline.collector.listings.Sites;
import dev.wakeline.collector.sources.Fleet;
import dev.wakeline.collector.sources.PollerView;
import dev.wakeline.collector.sources.Pollers;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clusters and database servers that sources report from, or that runs have named. */
public final class Systems {
  private static final String INVENTORY = "inventory-collector";
  private static final Duration FAILED_TRY_SHOWN = Duration.ofDays(1);
  private static final Duration HOOKS_HEARD = Duration.ofDays(1);
  private static final Map<String, String> KINDS =
      Map.of(
          "hive",
          "Cluster",
          "mysql",
          "MySQL or MariaDB",
          "postgresql",
          "PostgreSQL",
          "teradata",
          "Teradata",
          "sqlserver",
          "SQL Server",
          "oracle",
          "Oracle",
          "clickhouse",
          "ClickHouse",
          "db2",
          "Db2",
          "hbase",
          "HBase");

  private final Sql sql;
  private final Clock clock;
  private final SystemTables tables;
  private final SystemContacts contacts;
  private final ListMultimap<SystemId, SiteState> inventories = ArrayListMultimap.create();
  private final ListMultimap<SystemId, Pollers.Reader> readers = ArrayListMultimap.create();

  public Systems(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
    this.tables = new SystemTables(sql);
    this.contacts = new SystemContacts(sql);
    for (SiteState site : new Sites(sql).all()) {
      SystemId.of(Urn.stored(site.root())).ifPresent(system -> inventories.put(system, site));
    }
    for (Pollers.Reader reader : new Pollers(sql, clock).withWhatTheyRead()) {
      if (!wasGivenUp(reader.poller())) {
        systemOf(reader).ifPresent(system -> readers.put(system, reader));
      }
    }
  }

  /** A try with a mistyped URL must not leave a system or a warning behind for good. */
  private boolean wasGivenUp(PollerView poller) {
    Instant since = clock.instant().minus(FAILED_TRY_SHOWN);
    return poller.lastSuccessAt() == null
        && poller.nextRunAt() == null
        && poller.polls().stream().limit(1).anyMatch(poll -> poll.startedAt().isBefore(since));
  }

  private static Optional<SystemId> systemOf(Pollers.Reader reader) {
    String address = Strings.nullToEmpty(reader.subject());
    try {
      return Optional.of(
          address.startsWith("jdbc:")
              ? SystemId.ofAddress(address)
              : SystemId.ofCluster(reader.poller().cluster()));
    } catch (IllegalArgumentException tooLong) {
      return Optional.empty();
    }
  }

  /** The clusters first. */
  public Page<SystemView> list(Paging paging) {
    NavigableSet<SystemId> all = all();
    return Page.counted(paging, (offset, limit) -> all.stream().skip(offset).limit(limit).toList())
        .map(system -> view(system, tables.databasesOf(system)));
  }

  /** Reads id, and the paging of its databases. */
  public SystemDetails get(Parameters parameters) {
    SystemId system = known(parameters);
    List<SystemDetails.Database> databases = tables.databasesOf(system);
    Page<SystemDetails.Database> page =
        Page.counted(
            Paging.from(parameters),
            (offset, limit) -> databases.stream().skip(offset).limit(limit).toList());
    return new SystemDetails(
        view(system, databases),
        page.items(),
        page.next(),
        inventories.get(system),
        readers.get(system).stream().map(Pollers.Reader::poller).toList(),
        system.isCluster() ? hooksOf(system) : List.of(),
        inventories.containsKey(system) || !inventoryPollers(system).isEmpty()
            ? null
            : advice(system));
  }

  /** Reads id and contacts, and returns them as they are kept. */
  @CanIgnoreReturnValue
  public List<String> setContacts(Parameters parameters) {
    SystemId system = known(parameters);
    contacts.set(system, parameters.optional("contacts").orElse(""));
    return contacts.of(system);
  }

  private SystemId known(Parameters parameters) {
    SystemId system = parameters.required("id", SystemId::parse);
    if (!all().contains(system) && !tables.everHad(system)) {
      throw Problem.notFound("No source or run has named the system " + system + ".");
    }
    return system;
  }

  private NavigableSet<SystemId> all() {
    NavigableSet<SystemId> all = new TreeSet<>(tables.systems());
    all.addAll(inventories.keySet());
    all.addAll(readers.keySet());
    all.addAll(contacts.systems());
    Fleet.clustersOfAllBut(INVENTORY, sql).stream()
        .filter(cluster -> cluster.matches("[^/\\s]+"))
        .map(SystemId::ofCluster)
        .forEach(all::add);
    return all;
  }

  private SystemView view(SystemId system, List<SystemDetails.Database> databases) {
    List<SiteState> sites = inventories.get(system);
    List<PollerView> pollers = inventoryPollers(system);
    return new SystemView(
        system,
        system.name(),
        system.isCluster(),
        sites.stream()
            .max(Comparator.comparing(SiteState::readAt))
            .map(SiteState::product)
            .orElse(
                KINDS.getOrDefault(system.scheme(), system.scheme().replaceFirst("^jdbc-", ""))),
        pollers.stream()
            .map(poller -> SystemView.State.valueOf(poller.state().name()))
            .min(Comparator.naturalOrder())
            .orElse(sites.isEmpty() ? SystemView.State.NOT_COLLECTED : SystemView.State.STOPPED),
        databases.size(),
        databases.stream().mapToLong(SystemDetails.Database::tables).sum(),
        databases.stream().mapToLong(SystemDetails.Database::onlyNamed).sum(),
        contacts.of(system),
        Stream.concat(
                sites.stream().map(SiteState::readAt),
                pollers.stream().flatMap(poller -> Stream.ofNullable(poller.lastSuccessAt())))
            .max(Comparator.naturalOrder())
            .orElse(null),
        Stream.concat(
                pollers.stream().flatMap(Systems::failureOf),
                sites.stream().flatMap(site -> site.warnings().stream()))
            .toList());
  }

  /** A cluster's other sources, such as YARN's, take no inventory of it. */
  private List<PollerView> inventoryPollers(SystemId system) {
    return readers.get(system).stream()
        .filter(reader -> reader.subject() != null)
        .map(Pollers.Reader::poller)
        .toList();
  }

  private static Stream<String> failureOf(PollerView poller) {
    return poller.polls().stream()
        .limit(1)
        .flatMap(poll -> Stream.ofNullable(poll.error()))
        .map(error -> "The last poll failed: " + error);
  }

  private List<Fleet> hooksOf(SystemId cluster) {
    Set<String> pulling =
        readers.values().stream().map(reader -> reader.poller().type()).collect(toSet());
    return Fleet.allBetween(clock.millis() - HOOKS_HEARD.toMillis(), Times.FOREVER, sql).stream()
        .filter(
            fleet ->
                SystemId.ofCluster(fleet.cluster()).equals(cluster)
                    && !pulling.contains(fleet.type()))
        .toList();
  }

  /** The server of a logical table is only a name. */
  private @Nullable String advice(SystemId system) {
    Optional<Urn> table = tables.firstOf(system);
    boolean logical =
        table
            .filter(urn -> !new StoredRules(sql).inForce().shardsOf(urn, Times.FOREVER).isEmpty())
            .isPresent();
    return logical && !system.isCluster() ? null : CollectAdvice.of(system, table).orElse(null);
  }
}
