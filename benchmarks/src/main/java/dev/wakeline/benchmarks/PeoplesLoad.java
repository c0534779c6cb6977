package dev.wakeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import java.util.List;
import java.util.Map;

/** What people enter: prices, and the descriptions, models and metrics of the most read tables. */
final class PeoplesLoad {
  private static final int DESCRIPTIONS = 500;
  private static final int MODELS = 100;
  private static final int TABLES_A_MODEL = 8;
  private static final int METRICS = 300;

  private final List<String> tables;
  private final ServedCollector collector;

  PeoplesLoad(MadeUpWarehouse warehouse, ServedCollector collector) {
    this.tables = warehouse.originals().stream().map(Table::name).toList();
    this.collector = collector;
  }

  static String model(int number) {
    return "Model" + number;
  }

  static String metric(int number) {
    return "Metric" + number;
  }

  void sendPrices() {
    collector.send("PUT", "billing", Map.of("currency", "EUR"));
    collector.send(
        "POST", "prices", Map.of("from", "2025-01-01", "vcoreHour", 0.12, "gibHour", 0.02));
    collector.send("POST", "storage-prices", Map.of("from", "2025-01-01", "gibMonth", 0.02));
  }

  void sendDocumentation() {
    String sheet =
        tables.stream()
            .limit(DESCRIPTIONS)
            .map(table -> table + ",,One row a day for each **id**. Loaded nightly.,core\n")
            .collect(joining("", "table,column,description,tags\n", ""));
    collector.post("dictionary/import", sheet.getBytes(UTF_8));
    for (int number = 0; number < MODELS; number++) {
      List<String> members =
          tables.stream().skip((long) number * TABLES_A_MODEL).limit(TABLES_A_MODEL).toList();
      collector.send("POST", "models", Map.of("name", model(number), "tables", members));
    }
    for (int number = 0; number < METRICS; number++) {
      List<String> columns = List.of(tables.get(number) + ".id");
      collector.send("POST", "metrics", Map.of("name", metric(number), "columns", columns));
    }
  }
}
