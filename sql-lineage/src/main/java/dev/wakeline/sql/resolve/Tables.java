package dev.wakeline.sql.resolve;

import dev.wakeline.sql.SourceColumn;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Span;
import dev.wakeline.sql.tree.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The schemas that a statement has asked for, and the columns that it has used. */
final class Tables {
  private final SqlContext context;
  private final Rules rules;
  private final Map<TableName, Shape> shapes = new HashMap<>();
  private final Set<SourceColumn> used = new LinkedHashSet<>();
  private final Map<TableName, Span> firstNamedAt = new LinkedHashMap<>();
  private boolean anyIsOpen;

  Tables(SqlContext context, Rules rules) {
    this.context = context;
    this.rules = rules;
  }

  TableName name(List<Name> path) {
    int size = path.size();
    if (size > 3) {
      throw Refusal.name("a table's name has at most three parts", path.get(0).offset());
    }
    String current = context.currentDatabase();
    Name database =
        size > 1 ? path.get(size - 2) : current == null ? null : new Name(current, new Span(0, 0));
    return new TableName(
        size > 2 ? rules.tablePart(path.get(0)) : null,
        database == null ? null : rules.tablePart(database),
        rules.tablePart(path.get(size - 1)));
  }

  /** Its columns, with the partition columns last. */
  Shape shape(List<Name> path) {
    TableName table = name(path);
    Shape shape = shapes.get(table);
    if (shape == null) {
      TableSchema schema =
          context
              .schemas()
              .apply(table)
              .orElseThrow(() -> Refusal.name("there is no table " + table, path.get(0).offset()));
      shape = new Shape(slots(table, schema));
      shapes.put(table, shape);
      firstNamedAt.put(table, path.get(0).span().through(path.get(path.size() - 1).span()));
      anyIsOpen |= !shape.isClosed();
    }
    return shape;
  }

  private static List<Slot> slots(TableName table, TableSchema schema) {
    if (!(schema instanceof TableSchema.Known known)) {
      return List.of(Slot.Run.of(table));
    }
    List<Slot> slots = new ArrayList<>();
    for (List<TableSchema.Field> fields : List.of(known.columns(), known.partitionColumns())) {
      for (TableSchema.Field field : fields) {
        String name = field.name().toLowerCase(Locale.ROOT);
        slots.add(new Slot.Column(name, Value.stored(table, name, DataType.parse(field.type()))));
      }
    }
    return slots;
  }

  /** Notes that a column is named. One with several sources was made of columns noted before. */
  void use(Value column) {
    if (column.sources().known().size() == 1) {
      used.addAll(column.sources().known());
    }
  }

  Map<TableName, String> spellings(Tokens tokens) {
    Map<TableName, String> spellings = new LinkedHashMap<>();
    firstNamedAt.forEach((table, span) -> spellings.put(table, tokens.text(span)));
    return Collections.unmodifiableMap(spellings);
  }

  boolean anyIsOpen() {
    return anyIsOpen;
  }

  boolean isUsed(Value column) {
    return column.sources().complete() && used.containsAll(column.sources().known());
  }

  Set<SourceColumn> used() {
    return Collections.unmodifiableSet(used);
  }
}
