package dev.wakeline.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wakeline.benchmarks.Vocabulary.Word;
import dev.wakeline.events.Column;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of a large site, the same at each run. They have 30 columns on average. */
final class MadeUpWarehouse {
  static final String HUB = "dim.dim_user";
  static final String WIDE = "dws.dws_user_profile_wide";

  private static final int WIDE_COLUMNS = 800;
  private static final int DATABASES = 300;
  private static final int OWNERS = 400;
  private static final List<String> LAYERS = List.of("ods", "dwd", "dws", "ads", "dim", "tmp");
  private static final List<String> PERIODS = List.of("", "_di", "_df", "_1d", "_30d", "_hi");
  private static final List<String> COPIES = List.of("_bak", "_tmp", "_bak_20260301", "_old");

  /** A copy has the seed of its original, and so its columns and comments. */
  record Table(String name, List<Word> subject, long seed, boolean inMySql) {}

  private final Vocabulary vocabulary = new Vocabulary();
  private final Zipf owners = new Zipf(OWNERS);
  private final List<Table> tables = new ArrayList<>();
  private final List<Table> originals = new ArrayList<>();

  MadeUpWarehouse(int size) {
    RandomGenerator random = new SplittableRandom(2);
    Zipf databaseRanks = new Zipf(DATABASES);
    List<String> domains =
        Stream.generate(() -> "_" + vocabulary.subject(random).english()).limit(DATABASES).toList();
    Set<String> taken = new HashSet<>();
    for (String name : List.of(HUB, WIDE)) {
      originals.add(new Table(name, List.of(new Word("user", "用户")), random.nextLong(), false));
    }
    tables.addAll(originals);
    tables.forEach(table -> taken.add(table.name()));
    while (tables.size() < size) {
      boolean copy = random.nextInt(100) < 15;
      int database = databaseRanks.draw(random);
      Table table =
          copy
              ? copyOf(oneOf(originals, random), random)
              : invent(database == 0 ? "" : domains.get(database), random);
      if (taken.add(table.name())) {
        tables.add(table);
        if (!copy && !table.inMySql()) {
          originals.add(table);
        }
      }
    }
  }

  List<Table> tables() {
    return tables;
  }

  /** Hive's tables that are no copies: the hub, the wide one, and then the others. */
  List<Table> originals() {
    return originals;
  }

  static String urnOf(String hiveTable) {
    return "hive://default/" + hiveTable;
  }

  long countColumns() {
    return tables.stream()
        .map(this::definitionOf)
        .mapToLong(table -> table.getColumns().size() + table.getPartitionColumns().size())
        .sum();
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  private Table invent(String domain, RandomGenerator random) {
    List<Word> subject = subjects(random.nextInt(2, 4), random);
    String words = english(subject, "_");
    String layer = oneOf(LAYERS, random);
    boolean inMySql = random.nextInt(100) < 5;
    String name =
        inMySql
            ? "app" + domain + ".t_" + words
            : layer + domain + "." + layer + "_" + words + oneOf(PERIODS, random);
    return new Table(name, subject, random.nextLong(), inMySql);
  }

  private static Table copyOf(Table original, RandomGenerator random) {
    return new Table(
        original.name() + oneOf(COPIES, random), original.subject(), original.seed(), false);
  }

  TableDefinition definitionOf(Table table) {
    RandomGenerator random = new SplittableRandom(table.seed());
    int width =
        table.name().startsWith(WIDE) ? WIDE_COLUMNS : 6 + (int) (24 * random.nextExponential());
    Map<String, Column> columns = new LinkedHashMap<>();
    columns.put("id", new Column("id", "bigint", "主键"));
    while (columns.size() < width) {
      List<Word> words = new ArrayList<>(subjects(random.nextInt(1, 3), random));
      words.add(vocabulary.measure(random));
      String name = english(words, "_");
      columns.putIfAbsent(name, new Column(name, "bigint", comment(words, random)));
    }
    TableDefinition.Builder definition =
        TableDefinition.newBuilder()
            .setType(TableType.MANAGED)
            .setColumns(List.copyOf(columns.values()))
            .setComment(comment(table.subject(), random))
            .setOwner("team-" + owners.draw(random));
    if (!table.inMySql()) {
      definition
          .setPartitionColumns(List.of(new Column("dt", "string", "分区日期")))
          .setFormat("orc")
          .setLocation("hdfs://nameservice/warehouse/" + table.name().replace(".", ".db/"));
    }
    return definition.build();
  }

  /** Of ten comments, six are Chinese, two English and two missing. Some go on to explain. */
  private @Nullable String comment(List<Word> words, RandomGenerator random) {
    int kind = random.nextInt(10);
    List<Word> remark = subjects(random.nextInt(5) == 0 ? random.nextInt(2, 6) : 0, random);
    if (kind < 6) {
      return chinese(words) + (remark.isEmpty() ? "" : "，不含" + chinese(remark));
    }
    return kind < 8
        ? english(words, " ") + (remark.isEmpty() ? "" : ", without " + english(remark, " "))
        : null;
  }

  private List<Word> subjects(int count, RandomGenerator random) {
    return Stream.generate(() -> vocabulary.subject(random)).limit(count).toList();
  }

  private static String english(List<Word> words, String between) {
    return words.stream().map(Word::english).collect(joining(between));
  }

  private static String chinese(List<Word> words) {
    return words.stream().map(Word::chinese).collect(joining());
  }

  static <T> T oneOf(List<T> choices, RandomGenerator random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
