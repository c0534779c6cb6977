package dev.wakeline.collector.identity;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.DatabaseDefinition;
import dev.wakeline.events.Layouts;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table, view or folder at one moment, with partition columns last.
 *
 * @param label the system that a folder's data comes from
 */
public record Definition(
    String type,
    List<Field> columns,
    @Nullable String comment,
    @Nullable String owner,
    @Nullable Urn location,
    @Nullable String format,
    @Nullable String viewText,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String label) {

  /** Of a table whose columns are not known. */
  public static final Definition UNKNOWN =
      new Definition("table", List.of(), null, null, null, null, null);

  /** One column. */
  public record Field(String name, String type, @Nullable String comment, boolean partition) {}

  /** Without a label. */
  public Definition(
      String type,
      List<Field> columns,
      @Nullable String comment,
      @Nullable String owner,
      @Nullable Urn location,
      @Nullable String format,
      @Nullable String viewText) {
    this(type, columns, comment, owner, location, format, viewText, null);
  }

  Definition ofFolder(@Nullable String system) {
    return new Definition("path", columns, comment, owner, null, format, null, system);
  }

  public static Definition of(TableDefinition table) {
    return new Definition(
        switch (table.getType()) {
          case MANAGED, OTHER -> "table";
          case EXTERNAL -> "external table";
          case VIEW -> "view";
          case MATERIALIZED_VIEW -> "materialized view";
        },
        Stream.concat(
                table.getColumns().stream().map(column -> field(column, /* partition= */ false)),
                table.getPartitionColumns().stream()
                    .map(column -> field(column, /* partition= */ true)))
            .toList(),
        table.getComment().orElse(null),
        table.getOwner().orElse(null),
        table.getLocation().map(Urn::parse).orElse(null),
        table.getFormat().orElse(null),
        table.getViewText().orElse(null));
  }

  public static Definition of(DatabaseDefinition database) {
    return new Definition(
        "database",
        List.of(),
        database.getComment().orElse(null),
        database.getOwner().orElse(null),
        database.getLocation().map(Urn::parse).orElse(null),
        null,
        null);
  }

  /** Whether it is an alter of nothing that a definition holds. */
  public static boolean isKeptBy(TableChange change) {
    return change.getType() == ChangeType.ALTER
        && Layouts.equalWithout(change.getBefore().orElse(null), change.getAfter().orElse(null));
  }

  /** Comments aside. */
  public boolean hasColumnsOf(Definition other) {
    return namesAndTypes().equals(other.namesAndTypes());
  }

  private List<String> namesAndTypes() {
    return columns.stream().map(field -> field.name() + " " + field.type()).toList();
  }

  /** False if its columns are not known. */
  public boolean lacks(String column) {
    return !columns.isEmpty() && columns.stream().noneMatch(field -> field.name().equals(column));
  }

  /** In lower case, with partition columns last; none if the table is not known. */
  public static List<String> columnNames(Optional<TableDefinition> table) {
    return table.stream()
        .flatMap(
            known ->
                Stream.concat(known.getColumns().stream(), known.getPartitionColumns().stream()))
        .map(column -> column.getName().toLowerCase(Locale.ROOT))
        .toList();
  }

  private static Field field(Column column, boolean partition) {
    return new Field(
        column.getName().toLowerCase(Locale.ROOT),
        column.getType().toLowerCase(Locale.ROOT),
        column.getComment().orElse(null),
        partition);
  }
}
