package dev.wakeline.metastore;

import dev.wakeline.emitter.hive.Definition;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.events.Layouts;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** A change to a table or view, and not to some of its partitions. */
final class WholeTableChange extends Change {
  private final Kind kind;
  private final TableName table;
  private @Nullable String newName;
  private @Nullable Definition before;
  private @Nullable Definition after;
  private List<String> properties = Collections.emptyList();

  private WholeTableChange(Call call, Kind kind, Table table) {
    super(call);
    this.kind = kind;
    this.table = TableName.of(table, call.conf);
  }

  static WholeTableChange withoutDefinitions(Call call, Kind kind, Table table) {
    return new WholeTableChange(call, kind, table);
  }

  static WholeTableChange create(Call call, Table table) {
    WholeTableChange change = new WholeTableChange(call, Kind.CREATE, table);
    change.after = new Definition(table, call.conf);
    return change;
  }

  static WholeTableChange drop(Call call, Table table) {
    WholeTableChange change = new WholeTableChange(call, Kind.DROP, table);
    change.before = new Definition(table, call.conf);
    return change;
  }

  /** No property or flag tells what an alter did, so the two tables are compared. */
  static WholeTableChange alter(Call call, Table old, Table now) {
    Definition before = new Definition(old, call.conf);
    Definition after = new Definition(now, call.conf);
    String newName = TableName.of(now, call.conf).text;
    boolean renamed = !newName.equals(TableName.of(old, call.conf).text);
    Kind kind =
        renamed ? Kind.RENAME : before.isSpeltLike(after) ? Kind.SET_PROPERTIES : Kind.ALTER;
    WholeTableChange change = new WholeTableChange(call, kind, old);
    change.newName = renamed ? newName : null;
    change.properties = ChangedProperties.between(old, now);
    if (kind != Kind.SET_PROPERTIES || !before.isLaidOutLike(after)) {
      change.before = before;
      change.after = after;
    }
    return change;
  }

  @Override
  long estimatedBytes() {
    return 200
        + 80L * properties.size()
        + (before == null ? 0 : before.estimatedBytes())
        + (after == null ? 0 : after.estimatedBytes());
  }

  @Override
  public SpecificRecord get() {
    TableDefinition old = DefinitionRecords.table(before);
    TableDefinition now = DefinitionRecords.table(after);
    if (kind == Kind.SET_PROPERTIES || (kind == Kind.ALTER && Layouts.equalWithout(old, now))) {
      TableChange set = Records.change(Kind.SET_PROPERTIES, table, properties);
      set.setAfter(Objects.equals(old, now) ? null : now);
      return Records.ddl(this, set);
    }
    TableChange change = Records.change(kind, table, Collections.emptyList());
    change.setNewName(newName);
    change.setBefore(old);
    change.setAfter(now);
    return Records.ddl(this, change);
  }
}
