package dev.wakeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.benchmarks.MadeUpWarehouse.Table;
import dev.wakeline.events.Column;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes up what people search a warehouse for, with a request for each keystroke. */
final class Typist {
  private static final List<String> EVERYWHERE =
      List.of("id", "dt", "name", "time", "bak", "主键", "日期");

  private final MadeUpWarehouse warehouse;
  private final Vocabulary words;
  private final RandomGenerator random;

  Typist(MadeUpWarehouse warehouse, long seed) {
    this.warehouse = warehouse;
    this.words = warehouse.vocabulary();
    this.random = new SplittableRandom(seed);
  }

  /** For each sort of search, that many query strings. */
  Map<String, List<String>> queries(int each) {
    Map<String, Supplier<Stream<String>>> sorts = new LinkedHashMap<>();
    sorts.put("A Chinese word", () -> typed(words.subject(random).chinese()));
    sorts.put(
        "A longer Chinese phrase",
        () -> typed(words.subject(random).chinese() + words.measure(random).chinese()));
    sorts.put("An English word", () -> typed(words.subject(random).english()));
    sorts.put(
        "A word that most tables have", () -> typed(MadeUpWarehouse.oneOf(EVERYWHERE, random)));
    sorts.put("A column's name", () -> typed(anyColumn().getName()));
    sorts.put("A table's name", () -> typed(anyTable().name()));
    sorts.put("A name from its middle", () -> typed(fromTheMiddle(anyTable().name())));
    sorts.put("Several words", () -> typed(anyColumn().getName().replace('_', ' ')));
    sorts.put("A word and a filter", this::filtered);
    Map<String, List<String>> queries = new LinkedHashMap<>();
    sorts.forEach(
        (sort, search) ->
            queries.put(sort, Stream.generate(search).flatMap(keys -> keys).limit(each).toList()));
    return queries;
  }

  private Stream<String> filtered() {
    Table table = anyTable();
    String filter =
        switch (random.nextInt(3)) {
          case 0 -> "&owner=" + warehouse.definitionOf(table).getOwner().orElseThrow();
          case 1 -> "&database=" + table.name().substring(0, table.name().indexOf('.'));
          default -> "&platform=" + (random.nextBoolean() ? "mysql" : "hive");
        };
    return typed(words.subject(random).english()).map(query -> query + filter);
  }

  private String fromTheMiddle(String name) {
    return name.substring(name.indexOf('_', name.indexOf('.')) + random.nextInt(1, 3));
  }

  private Table anyTable() {
    return MadeUpWarehouse.oneOf(warehouse.tables(), random);
  }

  private Column anyColumn() {
    return MadeUpWarehouse.oneOf(warehouse.definitionOf(anyTable()).getColumns(), random);
  }

  private static Stream<String> typed(String text) {
    return IntStream.rangeClosed(1, text.length())
        .mapToObj(keys -> "q=" + URLEncoder.encode(text.substring(0, keys), UTF_8));
  }
}
