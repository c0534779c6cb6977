package dev.wakeline.collector.sync;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sync.SyncPlan.Origin;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The folder that the job writes or reads: a table's, or that of one of its partitions.
 *
 * @param partition the value of each key, which may hold variables
 */
record Folder(
    String fileSystem,
    String path,
    Map<String, String> partition,
    Map<String, String> hadoopConfig) {
  private static final String FAILOVER =
      "org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider";
  private static final CharMatcher GLOB = CharMatcher.anyOf("*?[]{}\\");

  static Folder of(HiveTable table, SyncQuestion asked, IdentityRules rules, Account account) {
    Map<String, String> partition = partitionOf(table.partitionKeys(), asked.partition());
    String below =
        partition.entrySet().stream()
            .map(part -> "/" + plain(part.getKey()) + "=" + part.getValue())
            .collect(joining());
    Optional<Urn> given = asked.location().map(rules::spelling);
    Optional<Urn> own = table.location().map(rules::spelling);
    if (own.isPresent() && given.isPresent() && !own.equals(given)) {
      throw Refusal.ofSetting("location", own.get().toString());
    }
    Urn location = own.or(() -> given).orElse(null);
    if (location == null) {
      account.remark(Remark.LOCATION_UNKNOWN);
      account.setting("location", "${default_fs}${table_path}", Origin.UNKNOWN);
      return new Folder("${default_fs}", "${table_path}" + below, partition, Map.of());
    }
    account.setting("location", location.toString(), own.isPresent() ? Origin.TABLE : Origin.GIVEN);
    String server = location.authority();
    return new Folder(
        location.scheme() + "://" + (server.isEmpty() ? "/" : Quoting.withoutVariable(server)),
        plain(location.name()) + below,
        partition,
        nameService(location, rules, account));
  }

  private static Map<String, String> partitionOf(List<String> keys, Map<String, String> given) {
    if (!keys.containsAll(given.keySet())) {
      throw Refusal.of("partition: give only keys that the table has: " + keys);
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (String key : keys) {
      // A variable's name is of ASCII alone.
      String variable = key.matches("\\w+") ? key : "key" + (values.size() + 1);
      String value = given.getOrDefault(key, "");
      values.put(key, value.isEmpty() ? "${" + variable + "}" : value);
    }
    return values;
  }

  private static String plain(String path) {
    if (GLOB.matchesAnyOf(path)) {
      throw Refusal.of("DataX would take a part of the path for a pattern in: " + path);
    }
    return Quoting.withoutVariable(path);
  }

  /** DataX reads no site files unless they are packed into its plugins. */
  private static Map<String, String> nameService(
      Urn location, IdentityRules rules, Account account) {
    String service = location.authority();
    if (!location.scheme().equals("hdfs") || service.contains(":")) {
      return Map.of();
    }
    List<String> nodes =
        rules.spellings(location).stream()
            .filter(alias -> alias.scheme().equals("hdfs") && alias.name().equals(location.name()))
            .map(Urn::authority)
            .filter(node -> node.matches("[\\w.-]+:\\d+"))
            .sorted()
            .toList();
    // Hadoop takes a name for a service only if it has two NameNodes.
    if (nodes.size() < 2) {
      account.remark(Remark.NAME_SERVICE, service);
      return Map.of();
    }
    account.remark(Remark.NAME_NODES, nodes.toArray(String[]::new));
    List<String> ids = IntStream.rangeClosed(1, nodes.size()).mapToObj(at -> "nn" + at).toList();
    Map<String, String> config = new LinkedHashMap<>();
    config.put("dfs.nameservices", service);
    config.put("dfs.ha.namenodes." + service, String.join(",", ids));
    for (int at = 0; at < nodes.size(); at++) {
      config.put("dfs.namenode.rpc-address." + service + "." + ids.get(at), nodes.get(at));
    }
    config.put("dfs.client.failover.proxy.provider." + service, FAILOVER);
    return config;
  }

  /** With its variables, if it has any. */
  String uri() {
    return fileSystem.replace(":///", "://") + path;
  }
}
