package dev.wakeline.spark.run;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The name of something that a run touched. Unlike the event's record, it is quick as a key. */
public final class DataObject {
  public final ObjectType type;
  public final String name;
  private final @Nullable String address;

  public DataObject(ObjectType type, String name, @Nullable String address) {
    this.type = type;
    this.name = name;
    this.address = address;
  }

  public static DataObject table(String database, String table) {
    return new DataObject(
        ObjectType.TABLE, (database + "." + table).toLowerCase(Locale.ROOT), null);
  }

  /** The metastore keeps names in lower case. Other stores may tell cases apart. */
  public String column(String name) {
    return Redaction.columnName(type == ObjectType.TABLE ? name.toLowerCase(Locale.ROOT) : name);
  }

  /** What sets it apart in an expression: the last part of its name. */
  public String shortName() {
    return type == ObjectType.JDBC_QUERY
        ? "query"
        : name.substring(name.lastIndexOf(type == ObjectType.PATH ? '/' : '.') + 1);
  }

  ObjectName record() {
    return new ObjectName(type, name, address);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof DataObject)) {
      return false;
    }
    DataObject that = (DataObject) other;
    return type == that.type && name.equals(that.name) && Objects.equals(address, that.address);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
