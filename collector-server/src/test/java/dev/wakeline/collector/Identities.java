package dev.wakeline.collector;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.merging.RuleBook;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableType;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Sets a collector's identity rules, and makes the events of database tables. */
public record Identities(TestCollector collector) {
  public static final String SHARDS = "mysql://db{n=00..15}/shop_{n}.orders_{00..63}";
  public static final String ORDERS = "mysql://orders:3306/shop.orders";

  /** Takes kind, from, to and date, as far as they are given. Returns the rule's id. */
  public long add(String... fields) {
    return send(200, "POST", "identity-rules", fields).at("/rule/id").asLong();
  }

  public JsonNode remove(long id) {
    return send(200, "DELETE", "identity-rule?id=" + id);
  }

  public JsonNode send(int status, String method, String route, String... fields) {
    return new Bill(collector)
        .expect(
            status,
            method,
            route,
            IntStream.range(0, fields.length)
                .boxed()
                .collect(toMap(RuleBook.FIELDS::get, at -> fields[at])));
  }

  /** Each shard of {@link #SHARDS}, on the host whose name ends in the suffix. */
  public static List<String> shards(String suffix) {
    return IntStream.range(0, 1024)
        .mapToObj(
            at ->
                String.format(
                    Locale.ROOT,
                    "mysql://db%1$02d%2$s/shop_%1$02d.orders_%3$02d",
                    at / 64,
                    suffix,
                    at % 64))
        .toList();
  }

  /** A job that copies the column id of these tables, given as mysql://host/db.table. */
  public static Story.Statement copy(Story story, List<String> tables, String target) {
    Story.Statement copy = story.overwrite(target);
    tables.forEach(table -> copy.reading(Input.newBuilder().setObject(object(table))));
    return copy.derivingId("id");
  }

  /** Each of the columns is "name type". */
  public static TableChange.Builder alter(String table, List<String> before, List<String> after) {
    return change(ChangeType.ALTER, table)
        .setBefore(Story.definition(TableType.OTHER, null, before.toArray(String[]::new)))
        .setAfter(Story.definition(TableType.OTHER, null, after.toArray(String[]::new)));
  }

  public static TableChange.Builder change(ChangeType type, String table) {
    ObjectName object = object(table);
    return Story.change(type, object.getName())
        .setObjectType(object.getType())
        .setAddress(object.getAddress().orElseThrow());
  }

  private static ObjectName object(String table) {
    int slash = table.lastIndexOf('/');
    return new ObjectName(
        ObjectType.JDBC_TABLE, table.substring(slash + 1), "jdbc:" + table.substring(0, slash));
  }
}
