package dev.wakeline.inventory.jdbc;

import com.google.common.base.Strings;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.Column;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.inventory.sync.Progress;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one kind of database says of its own tables. Names are as it keeps them, without quotes. */
interface Dictionary {
  /** A table that is in neither does not exist. */
  record Answer(Map<String, TableDefinition> found, Map<String, String> unread) {
    Answer() {
      this(new HashMap<>(), new HashMap<>());
    }
  }

  /** The schemas in scope, and their tables, each with its stamp. */
  Map<String, Map<String, String>> stamps() throws SQLException, InterruptedException;

  Answer describe(String schema, List<String> tables) throws SQLException, InterruptedException;

  /** Empty if the server does not tell. */
  default Optional<Progress> progress() throws SQLException, InterruptedException {
    return Optional.empty();
  }

  /** Whether a schema that is no longer listed may only be closed to the account. */
  default boolean hides(String schema) throws SQLException, InterruptedException {
    return false;
  }

  /** Whether the account is known to miss no schema. */
  default boolean showsEverySchema() throws SQLException, InterruptedException {
    return true;
  }

  /** Whether the account is known to miss no table of it. */
  default boolean showsAllOf(String schema) throws SQLException, InterruptedException {
    return true;
  }

  static Column column(String name, String type, @Nullable String comment) {
    return new Column(Redaction.columnName(name), type, Strings.emptyToNull(comment));
  }

  /** With no columns yet. */
  static TableDefinition table(TableType type, @Nullable String comment) {
    return TableDefinition.newBuilder()
        .setType(type)
        .setColumns(new ArrayList<>())
        .setComment(Strings.emptyToNull(comment))
        .build();
  }
}
