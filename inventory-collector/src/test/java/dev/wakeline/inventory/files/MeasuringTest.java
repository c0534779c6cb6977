package dev.wakeline.inventory.files;

import static dev.wakeline.inventory.files.Samples.orc;
import static dev.wakeline.inventory.files.Samples.parquet;
import static dev.wakeline.inventory.files.Samples.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.Partition;
import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.FileErrands;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.polling.SourceOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuringTest {
  @TempDir Path folder;
  private Depot depot;

  @BeforeEach
  void makeTheFolder() throws IOException {
    depot = new Depot(folder.resolve("data"));
  }

  private static List<String> rows(Measurement measurement) {
    return measurement.getParts().stream()
        .map(
            part ->
                (part.getPartition()
                        + " "
                        + part.getRows()
                            .map(String::valueOf)
                            .or(part::getRowsUnknown)
                            .orElseThrow())
                    .strip())
        .toList();
  }

  @Test
  void aPartHasTheSizeTimeAndRowsOfTheFilesThatAQueryReads() throws Exception {
    long bytes =
        Files.size(depot.put("t/a", parquet(3, "id")))
            + Files.size(depot.put("t/b", parquet(4, "id")));
    depot.put("t/.hive-staging_1/f", parquet(100, "id"));
    Path newest =
        Files.setLastModifiedTime(
            depot.put("t/empty", new byte[0]), FileTime.from(depot.now.plusSeconds(60)));

    Measurement measurement = depot.measure(depot.table("t").setFormat("parquet"));

    assertThat(measurement.getParts())
        .containsExactly(
            new PartSize("", bytes, 3L, Files.getLastModifiedTime(newest).toMillis(), 7L, null));
    assertThat(measurement.getPartCount()).contains(1);
  }

  /** Each file is ORC with two rows, unless its name says otherwise. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      orc     | HIVE_UNION_SUBDIR_1/f HIVE_UNION_SUBDIR_2/f   | 4
      orc     | f _temporary/0/f old/_SUCCESS                 | 2
      orc     | base_0000003_v0000009/f                       | 2
      text    | _SUCCESS                                      | 0
              | f g                                           | 4
      orc     | _temporary/0/f                                | a write is in progress
      orc     | f g._COPYING_                                 | a write is in progress
      orc     | f old/f                                       | not every engine reads its subfolder old
      orc     | delta_0000001_0000001_0000/f                  | it is transactional and has deltas
      orc     | f delete_delta_0000002_0000002_0000/f         | it is transactional and has deltas
      orc     | base_0000003_v0000009/f delta_0000001_0000001/f | it is transactional and has deltas
      orc     | base_0000003/f                                | it is transactional, and its files do not tell whether base_0000003 was committed
      orc     | f base_0000003_v0000009/f                     | it is transactional, and its files do not tell whether base_0000003_v0000009 was committed
      iceberg | f                                             | an Iceberg table's files may hold deleted rows
      orc     | f metadata/00000-a.metadata.json              | an Iceberg table's files may hold deleted rows
      orc     | f _delta_log/0.json                           | a Delta table's files may hold deleted rows
      orc     | f .hoodie/x                                   | a Hudi table's files may hold deleted rows
      orc     | f _spark_metadata/0                           | only a Spark stream's log says which of its files count
      text    | f                                             | text files hold no count of their rows
              | text                                          | text files hold no count of their rows
      jdbc    | _SUCCESS                                      | jdbc files hold no count of their rows
      orc     | f parquet                                     | parquet is no orc file
      orc     | f text                                        | text is no orc file
      orc     | f cut                                         | cut has no footer, so it is cut short or still being written
      """)
  void rowsAreCountedOnlyWhereTheFootersTell(@Nullable String format, String files, String rows)
      throws Exception {
    Map<String, byte[]> special =
        Map.of("text", text(), "parquet", parquet(2, "id"), "cut", Arrays.copyOf(orc(2, "id"), 12));
    for (String file : files.split(" ")) {
      depot.put("t/" + file, special.getOrDefault(file, orc(2, "id")));
    }

    assertThat(rows(depot.measure(depot.table("t").setFormat(format)))).containsExactly(rows);
  }

  @Test
  void partitionsAreSpelledAsTheHooksSpellThem() throws Exception {
    depot.put("t/DT=10%3a00/k=a b/f", orc(1, "id"));
    depot.put("t/dt=11:00/k=__HIVE_DEFAULT_PARTITION__/f", orc(2, "id"));
    depot.put("t/dt=12/k=50%25%2Fé/f", orc(3, "id"));

    assertThat(rows(depot.measure(depot.table("t", "dt", "k"))))
        .containsExactly(
            "dt=10%3A00/k=a b 1",
            "dt=11%3A00/k=__HIVE_DEFAULT_PARTITION__ 2", "dt=12/k=50%25%2Fé 3");
  }

  @Test
  void plainDatesArePartitionsOfAFolderAndNotOfATable() throws Exception {
    depot.put("t/2026/03/f", orc(1, "id"));

    assertThat(rows(depot.measure(depot.table("t", "year", "month").setSubject(depot.uri("t")))))
        .containsExactly("year=2026/month=03 1");
    assertThat(rows(depot.measure(depot.table("t", "year", "month"))))
        .containsExactly("some of its data lies outside any partition");
  }

  @Test
  void aNoteBesideThePartitionsHasNoRows() throws Exception {
    depot.put("t/dt=1/f", orc(1, "id"));
    depot.put("t/README.md", text());
    assertThat(rows(depot.measure(depot.table("t", "dt")))).containsExactly("0", "dt=1 1");
  }

  @ParameterizedTest
  @CsvSource({
    "50001, 1, it has over 50000 partitions",
    "9000, 1000, its partitions take over 8 MiB to report"
  })
  void aTablePastALimitIsRefusedWhole(int partitions, int nameLength, String failure)
      throws Exception {
    List<Partition> many =
        IntStream.range(0, partitions)
            .mapToObj(n -> new Partition("k=" + "x".repeat(nameLength) + n, "file:/"))
            .toList();
    Measurement refused = depot.measure(depot.table("t", "k").setElsewhere(many));
    assertThat(refused.getFailure()).contains(failure);
    assertThat(refused.getParts()).isEmpty();
  }

  @Test
  void anUnchangedPartIsNeitherOpenedNorSent() throws Exception {
    Path untouched = depot.put("t/dt=1/f", orc(1, "id"));
    depot.put("t/dt=2/f", orc(2, "id"));
    Path dropped = depot.put("t/dt=3/f", orc(3, "id"));
    List<PartSize> known = depot.measure(depot.table("t", "dt")).getParts();
    FileTime time = Files.getLastModifiedTime(untouched);
    Files.setLastModifiedTime(Files.write(untouched, new byte[(int) Files.size(untouched)]), time);
    depot.put("t/dt=2/g", orc(5, "id"));
    Files.move(dropped.getParent(), folder.resolve("trash"));

    Measurement next = depot.measure(depot.table("t", "dt").setKnown(known));

    assertThat(rows(next)).containsExactly("dt=2 7");
    assertThat(next.getGone()).containsExactly("dt=3");
    assertThat(next.getPartCount()).contains(2);
  }

  @Test
  void anErrandForSomePartitionsSaysNothingOfTheOthers() throws Exception {
    depot.put("t/dt=1/h=1/f", orc(1, "id"));
    depot.put("t/dt=1/h=2/f", orc(2, "id"));
    depot.put("t/stray", text());
    List<String> only = List.of("dt=1/h=2", "dt=2/h=1");

    Measurement some =
        depot.measure(
            depot
                .table("t", "dt", "h")
                .setOnly(only)
                .setKnown(List.of(new PartSize("dt=2/h=1", 1L, 1L, 1L, 1L, null))));

    assertThat(rows(some)).containsExactly("dt=1/h=2 2");
    assertThat(some.getGone()).containsExactly("dt=2/h=1");
    assertThat(some.getPartCount()).isEmpty();
    assertThat(some.getOnly()).contains(only);
  }

  @ParameterizedTest
  @CsvSource({"a b+c, a%20b+c", "'a,b', a%2Cb", "a%20b, a%20b"})
  void aFolderOfTheAllowListMayBeWrittenWithEscapes(String name, String written) throws Exception {
    depot.put(name + "/t/f", orc(1, "id"));
    depot.options.put(SourceOption.FROM, depot.uri(written));
    assertThat(rows(depot.measure(depot.table(name + "/t")))).containsExactly("1");
  }

  @Test
  void aMissingFolderHasNoSizeAndNoKnownRows() throws Exception {
    assertThat(depot.measure(depot.table("t")).getParts())
        .containsExactly(new PartSize("", 0L, 0L, null, null, "its folder does not exist"));
  }

  @Test
  void nothingOutsideTheAllowListIsRead() throws Exception {
    Path secret = depot.put("../data2/t/f", orc(9, "secret")).normalize();
    depot.put("t/dt=1/f", orc(1, "id"));
    depot.put("cold/f", orc(5, "id"));
    Files.createSymbolicLink(depot.root.resolve("link"), secret.getParent().getParent());
    Files.createSymbolicLink(depot.root.resolve("t/dt=1/g"), secret);
    Files.createSymbolicLink(depot.root.resolve("t/dt=2"), secret.getParent());

    for (String location : List.of("../data2/t", "link", "link/t")) {
      Measurement refused = depot.measure(depot.table(location));
      assertThat(refused.getFailure().orElseThrow())
          .containsAnyOf("lies outside", "link is a symbolic link");
      assertThat(refused.getParts()).isEmpty();
    }
    assertThat(depot.sent(Listing.class).get(0).getShelves())
        .flatMap(Shelf::getTables)
        .containsExactly("cold", "t");
    List<Partition> elsewhere =
        List.of(
            new Partition("dt=3", "file:" + secret.getParent()),
            new Partition("dt=4", depot.uri("cold")));
    assertThat(rows(depot.measure(depot.table("t", "dt").setElsewhere(elsewhere))))
        .containsExactly(
            "some of its data lies outside any partition",
            "dt=1 g is a symbolic link or a special file, which is not read",
            "dt=3 it lies outside the folders that the source may read",
            "dt=4 5");
  }

  @Test
  void aTableThatOutlastsThePollIsMeasuredInPartAndSaysSo() throws Exception {
    for (int n = 10; n < 60; n++) {
      depot.put("t/dt=" + n + "/f", orc(1, "id"));
    }
    depot.tick = Duration.ofSeconds(10);

    assertThatThrownBy(() -> depot.measure(depot.table("t", "dt")))
        .hasMessageContaining("The time-out came");

    Measurement partial = depot.sent(Measurement.class).get(0);
    assertThat(rows(partial))
        .contains("the source's time-out came before all of it was measured", "dt=59 1")
        .doesNotContain("dt=10 1");
    assertThat(partial.getPartCount()).isEmpty();
  }

  @Test
  void aFreshWriteDoesNotWaitForTheSweep() throws Exception {
    List<FileErrand> stale =
        IntStream.range(0, 30).mapToObj(n -> depot.table("old" + n).build()).toList();
    depot.tick = Duration.ofMillis(300);
    depot.collector =
        query -> {
          List<String> done =
              depot.sent(Measurement.class).stream().map(Measurement::getSubject).toList();
          boolean written = !done.isEmpty() && !done.contains("hive://default/dw.fresh");
          return query.get("due").equals("written")
              ? new FileErrands(
                  written ? List.of(depot.table("fresh").build()) : List.of(), null, false)
              : query.containsKey("cursor")
                  ? new FileErrands(stale.subList(20, 30), null, false)
                  : new FileErrands(stale.subList(0, 20), "more", false);
        };

    depot.poll();

    List<String> order =
        depot.sent(Measurement.class).stream().map(Measurement::getSubject).toList();
    assertThat(order).hasSize(31).doesNotHaveDuplicates();
    assertThat(order.indexOf("hive://default/dw.fresh")).isBetween(1, 15);
  }

  @Test
  void aSinglePollAsksAgainWhileTheCollectorIsCatchingUp() throws Exception {
    FileErrand early = depot.table("early").build();
    Iterator<FileErrands> answers =
        List.of(
                new FileErrands(List.of(early), null, true),
                new FileErrands(List.of(early, depot.table("late").build()), null, false))
            .iterator();
    depot.collector = query -> answers.next();

    depot.once();

    assertThat(depot.sent(Measurement.class))
        .map(Measurement::getSubject)
        .containsExactly("hive://default/dw.early", "hive://default/dw.late");
  }
}
