package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.WantedPolicy.Permit;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A reconciler with no thread, between a list of wanted policies and a loopback Ranger. */
final class Bench implements PolicySource, AutoCloseable {
  static final Instant NOW = Instant.parse("2027-03-01T00:00:00Z");
  static final Urn ORDERS = Urn.parse("hive://default/dw.orders");

  final LoopbackRanger ranger = new LoopbackRanger();
  final Database database;
  final List<PolicySource> otherSources = new ArrayList<>();
  RangerSettings settings = ranger.settings();

  private List<WantedPolicy> wanted = List.of();
  private Instant now = NOW;

  /** The database may have served an earlier bench. */
  Bench(Database database) {
    this.database = database;
    database.change(sql -> sql.update("DELETE FROM ranger_policies"));
  }

  static WantedPolicy grant(String key, String... users) {
    return grantOn(key, ORDERS, users);
  }

  static WantedPolicy grantOn(String key, Urn table, String... users) {
    Permit reading = new Permit(List.of(users), Set.of(Privilege.SELECT));
    return WantedPolicy.grant(key, "For a test.", table, List.of(), reading, null, null);
  }

  static WantedPolicy mask(String key, String column, String... exempt) {
    return WantedPolicy.mask(
        key, "For a test.", ORDERS, column, MaskType.MASK_HASH, List.of(exempt));
  }

  /** The fields of a policy that lets this user read. */
  static String allowing(String user) {
    return "'policyItems': [%s]".formatted(item(user));
  }

  static String item(String user) {
    return "{'users': ['%s'], 'accesses': [{'type': 'select', 'isAllowed': true}]}".formatted(user);
  }

  @Override
  public String kind() {
    return "test";
  }

  @Override
  public List<WantedPolicy> wanted(Sql sql, Instant at) {
    return wanted;
  }

  /** Wants these and no others, and makes a pass. */
  void want(WantedPolicy... policies) {
    wanted = List.of(policies);
    pass();
  }

  /** By a new reconciler each time, which knows only what is stored, as after a kill. */
  void pass() {
    List<PolicySource> sources = new ArrayList<>(otherSources);
    sources.add(this);
    new Reconciler(settings, sources, database, clock()).catchUp();
  }

  void after(Duration pause) {
    now = now.plus(pause);
    pass();
  }

  void applyAgain(String key) {
    database.change(sql -> new Ledger(sql).askAgain(new PolicyKey(kind(), key), now));
    pass();
  }

  LiveAccess live() {
    return new LiveAccess(settings, database, clock());
  }

  private Clock clock() {
    return Clock.fixed(now, ZoneOffset.UTC);
  }

  PolicyState state(String key) {
    return database.read(sql -> new Policies(sql).stateOf(kind(), key));
  }

  boolean remembers(String key) {
    return database.read(sql -> new Policies(sql).find(kind(), key)).isPresent();
  }

  long id(String key) {
    return state(key).policyId();
  }

  Link link() {
    return database.read(sql -> new Links(sql).all()).get(0);
  }

  List<String> usersAllowedBy(long id) {
    return ranger.policy(id).path("policyItems").findValues("users").stream()
        .flatMap(JsonNode::valueStream)
        .map(JsonNode::asText)
        .toList();
  }

  @Override
  public void close() {
    ranger.close();
  }
}
