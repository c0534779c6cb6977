package dev.wakeline.inventory.files;

import static dev.wakeline.inventory.files.Samples.orc;
import static dev.wakeline.inventory.files.Samples.parquet;
import static dev.wakeline.inventory.files.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.Column;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.events.inventory.Unread;
import dev.wakeline.polling.SourceOption;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.util.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest {
  @TempDir Path folder;
  private Depot depot;

  @BeforeEach
  void makeTheFolder() throws IOException {
    depot = new Depot(folder.resolve("data"));
  }

  private List<FoundTable> stock() {
    return depot.sent(Stock.class).stream().flatMap(stock -> stock.getTables().stream()).toList();
  }

  private List<String> found() throws Exception {
    depot.once();
    return stock().stream()
        .map(
            table ->
                "%s %s %s by %s"
                    .formatted(
                        shortName(table.getName()),
                        table.getDefinition().getFormat().orElse("?"),
                        names(table.getDefinition().getColumns()),
                        names(table.getDefinition().getPartitionColumns())))
        .toList();
  }

  private List<String> listed() {
    assertThat(depot.sent(Listing.class)).hasSize(1);
    return depot.sent(Listing.class).get(0).getShelves().stream()
        .flatMap(
            shelf ->
                shelf.getTables().stream().map(table -> shortName(shelf.getName() + "/" + table)))
        .toList();
  }

  private String shortName(String uri) {
    return uri.replace(depot.uri("") + "/", "").replace(depot.uri(""), ".");
  }

  private static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::getName).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a/b/000000_0                                 | a/b orc [id] by []
      000000_0                                     | . orc [id] by []
      dt=1/f                                       | . orc [id] by [dt]
      t/DT=2026-03-09/Hr=10/f                      | t orc [id] by [dt, hr]
      t/_kind=a/f                                  | t orc [id] by [_kind]
      t/id=7/f                                     | t orc [] by [id]
      t/2026/03/09/f                               | t orc [id] by [year, month, day]
      t/2026/3/9/23/f                              | t orc [id] by [year, month, day, hour]
      t/20260309/f                                 | t orc [id] by [dt]
      t/2026-03-09/10/region=eu/f                  | t orc [id] by [dt, hour, region]
      t/202603/09/f                                | t orc [id] by [month, day]
      t/20261309/f                                 | t/20261309 orc [id] by []
      t/2026/sales/f                               | t/2026/sales orc [id] by []
      t/HIVE_UNION_SUBDIR_1/f                      | t orc [id] by []
      t/dt=1/delta_0000001_0000001_0000/bucket_0   | t orc [id] by [dt]
      t/dt=1/run7/f                                | t orc [id] by [dt]
      a b/50% c:d/f                                | a b/50% c:d orc [id] by []
      """)
  void theLayoutTellsTheDataset(String file, String dataset) throws Exception {
    depot.put(file, orc(1, "ID"));

    assertThat(found()).containsExactly(dataset);
    assertThat(stock().get(0).getDefinition().getOwner()).contains(System.getProperty("user.name"));
  }

  @Test
  void hiddenStagedAndStrayFilesMakeNoDataset() throws Exception {
    for (String file :
        List.of(
            "notes.txt",
            "crm/index.html",
            "docs/README.md",
            "empty/_SUCCESS",
            "crm/users/.f.crc",
            "crm/users/_temporary/0/f",
            ".Trash/t/f",
            "crm/users__0a1b2c3d_0000_1111_2222_333344445555/f",
            "crm/orders/list.txt")) {
      depot.put(file, text());
    }
    depot.put("crm/orders/dt=1/f", parquet(1, "id"));
    depot.put("crm/users/f", orc(1, "name"));
    depot.put("crm/users/manifest", text());
    depot.put("web/part-00000.csv", text());
    depot.put("web/old/f.gz", new byte[] {31, -117, 0});

    assertThat(found())
        .containsExactly(
            "crm/orders parquet [id] by [dt]",
            "crm/users orc [name] by []",
            "web/old ? [] by []",
            "web csv [] by []");
  }

  @Test
  void theSchemaIsThatOfTheNewestDataThatCanBeRead() throws Exception {
    depot.put("t/n=10/old", orc(1, "a"));
    depot.put("t/n=10/new", orc(1, "a", "b"));
    depot.put("t/n=11/cut", Arrays.copyOf(orc(1, "c"), 12));
    depot.put("t/n=12/_SUCCESS", new byte[0]);
    depot.put("t/n=13/no-rows", orc(0));
    depot.put("t/n=9/backfilled", orc(1, "z"));
    depot.put("t/n=__HIVE_DEFAULT_PARTITION__/f", orc(1, "y"));

    assertThat(found()).containsExactly("t orc [a, b] by [n]");
  }

  @Test
  void aTableWithALogIsOneDatasetWhoseFilesGiveNoColumns() throws Exception {
    depot.put("delta/_delta_log/0.json", text());
    depot.put("hudi/.hoodie/hoodie.properties", text());
    depot.put("iceberg/metadata/v1.metadata.json", text());
    depot.put("stream/_spark_metadata/0", text());
    for (String data : List.of("delta/ab", "hudi/eu", "iceberg/data", "stream")) {
      depot.put(data + "/f", parquet(1, "id"));
    }

    assertThat(found())
        .containsExactly(
            "delta delta [] by []",
            "hudi hudi [] by []",
            "iceberg iceberg [] by []",
            "stream parquet [id] by []");
  }

  @Test
  void onlyWhatChangedIsSentAgainAndTheListingLacksWhatHasGone() throws Exception {
    for (String name : List.of("same", "wider", "gone", "rewritten")) {
      depot.put(name + "/f", orc(1, "a"));
    }
    assertThat(found()).hasSize(4);
    assertThat(depot.sent(Stock.class)).allMatch(Stock::getFirst);

    depot.put("same/g", orc(5, "a"));
    depot.put("wider/g", orc(1, "a", "b"));
    Files.delete(depot.root.resolve("gone").toFile());
    Files.delete(depot.root.resolve("rewritten/f").toFile());
    assertThat(found()).containsExactly("wider orc [a, b] by []");
    assertThat(depot.sent(Stock.class)).noneMatch(Stock::getFirst);
    assertThat(listed()).containsExactly("rewritten", "same", "wider");

    depot.put("gone/f", orc(1, "a"));
    assertThat(found()).containsExactly("gone orc [a] by []");
  }

  @Test
  void aDatasetThatCannotBeReadIsReportedAndTheRestGoOn() throws Exception {
    depot.put("bad/f", Arrays.copyOf(parquet(1, "id"), 20));
    depot.put("good/f", parquet(1, "id"));

    assertThat(found()).containsExactly("bad ? [] by []", "good parquet [id] by []");
    assertThat(depot.sent(Listing.class).get(0).getUnread())
        .containsExactly(
            new Unread(
                depot.uri("bad"), "f has no footer, so it is cut short or still being written"));
    assertThat(depot.log).singleElement().asString().startsWith(depot.uri("bad"));
  }

  @Test
  void aMissingFolderFailsThePollAndDropsNothingWhileTheOthersAreRead() throws Exception {
    depot.put("t/f", orc(1, "id"));
    depot.options.put(
        SourceOption.FROM,
        "file://" + folder.resolve("unmounted") + "," + depot.uri("") + "/," + depot.uri("t"));

    assertThatThrownBy(depot::once)
        .hasMessageStartingWith("Cannot read file:" + folder.resolve("unmounted"));
    assertThat(listed()).containsExactly("t");
  }

  @Test
  void aWalkThatOutlastsItsPollsFindsTheSame() throws Exception {
    List<String> datasets = new ArrayList<>();
    for (int n = 0; n < 27; n++) {
      datasets.add("a%d/b%d/t%d".formatted(n / 9, n / 3 % 3, n % 3));
      depot.put(datasets.get(n) + "/f", orc(1, "id"));
      depot.put("a" + n / 9 + "/stray", text());
    }
    depot.tick = Duration.ofSeconds(1);
    depot.options.put(SourceOption.TIMEOUT, "30s");
    List<String> stocked = new ArrayList<>();
    int polls = 0;
    for (; polls < 100 && depot.sent(Listing.class).isEmpty(); polls++) {
      depot.poll();
      stock().forEach(table -> stocked.add(shortName(table.getName())));
    }

    assertThat(polls).isGreaterThan(3);
    assertThat(stocked).isEqualTo(datasets);
    assertThat(listed()).isEqualTo(datasets);
  }

  @Test
  void aWalkWaitsForItsTime() throws Exception {
    depot.poll();
    depot.put("t/f", orc(1, "id"));
    depot.poll();
    assertThat(depot.sent).isEmpty();

    depot.now = depot.now.plus(Duration.ofHours(1));
    depot.poll();
    assertThat(listed()).containsExactly("t");
  }

  @Test
  void theFirstPatternThatFitsGivesTheLabel() throws Exception {
    for (String name : List.of("crm", "crm2", "shop/eu/orders", "web/clicks")) {
      depot.put(name + "/f", text());
    }
    depot.options.put(
        SourceOption.LABEL,
        depot.root
            + "/crm/*=CRM, file://"
            + depot.root
            + "/web=Web site,*/orders=Shop,*/clicks=Other");
    depot.once();

    assertThat(stock())
        .map(table -> table.getLabel().orElse("none"))
        .containsExactly("CRM", "none", "Shop", "Web site");
    depot.options.put(SourceOption.LABEL, "crm");
    assertThatThrownBy(depot::once).hasMessageStartingWith("label has \"crm\".");
  }
}
