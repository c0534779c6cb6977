package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import dev.wakeline.sql.Dialect;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** TPC-DS's tables, for Spark to create and for the resolver to look up. */
final class TpcDsTables {
  static final String DATABASE = "default";

  private final Map<TableName, List<TableSchema.Field>> tables = new LinkedHashMap<>();

  TpcDsTables() throws IOException {
    String text = Resources.toString(Resources.getResource("tpcds/tables.txt"), UTF_8);
    for (String paragraph : text.replaceAll("(?m)^#.*\n", "").strip().split("\n\n")) {
      List<String[]> lines = paragraph.lines().map(line -> line.strip().split(" ")).toList();
      String prefix = lines.get(0)[1];
      List<TableSchema.Field> fields = new ArrayList<>();
      for (String[] words : lines.subList(1, lines.size())) {
        for (int word = 1; word < words.length; word++) {
          fields.add(new TableSchema.Field(prefix + words[word], words[0]));
        }
      }
      tables.put(TableName.of(DATABASE, lines.get(0)[0]), fields);
    }
  }

  List<String> createStatements() {
    return tables.entrySet().stream()
        .map(
            table ->
                table.getValue().stream()
                    .map(field -> field.name() + " " + field.type())
                    .collect(
                        joining(", ", "CREATE TABLE " + table.getKey() + " (", ") STORED AS ORC")))
        .toList();
  }

  SqlContext inHive() {
    return new SqlContext(
        Dialect.HIVE,
        DATABASE,
        Map.of(),
        name ->
            Optional.ofNullable(tables.get(name))
                .map(fields -> new TableSchema.Known(fields, List.of())));
  }
}
