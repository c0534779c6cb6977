package dev.wakeline.collector.dictionary;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.lineage.ColumnWalk;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The columns of a dataset that can be described, and what its source says of them and of it. */
public final class Columns {
  private final Dataset dataset;
  private final @Nullable String comment;
  private final Map<String, Field> fields = new LinkedHashMap<>();

  /** Without a schema they are the columns that jobs use, and have no types. */
  public Columns(Dataset dataset, Sql sql) {
    Optional<Definition> definition = new Definitions(sql).of(dataset);
    this.dataset = dataset;
    this.comment = definition.map(Definition::comment).orElse(null);
    definition.ifPresent(
        known -> known.columns().forEach(field -> fields.put(field.name(), field)));
    if (fields.isEmpty()) {
      ColumnWalk.columnsInUse(dataset, sql)
          .forEach(name -> fields.put(name, new Field(name, "", null, false)));
    }
  }

  /** Hive puts those two words on each column that a SerDe supplies. */
  public static boolean isComment(@Nullable String text) {
    return text != null && !text.isBlank() && !text.equals("from deserializer");
  }

  public Collection<String> names() {
    return fields.keySet();
  }

  public Optional<String> after(String column) {
    return names().stream().dropWhile(name -> !name.equals(column)).skip(1).findFirst();
  }

  /** Empty if it is not known, and for the dataset itself. */
  public String typeOf(String column) {
    Field field = fields.get(column);
    return field == null ? "" : field.type();
  }

  /** Of a column, or of the dataset {@link Entry#ITSELF}. */
  public Optional<String> commentOn(String column) {
    return (column.equals(Entry.ITSELF)
            ? Optional.ofNullable(comment)
            : Optional.ofNullable(fields.get(column)).map(Field::comment))
        .filter(Columns::isComment);
  }

  void require(String column) {
    if (!column.equals(Entry.ITSELF) && !fields.containsKey(column)) {
      throw Problem.notFound(
          "%s has no column “%s”."
              .formatted(dataset.urn().label(), Ascii.truncate(column, 200, "…")));
    }
  }
}
