package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.MetastoreImport.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.Metastore;
import dev.wakeline.testbed.MetastoreSession;
import dev.wakeline.testbed.MetastoreSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The import from each version of the metastore. Only Hive 3's has the notification log on. */
@Tag("full")
@ParameterizedClass
@EnumSource(names = {"HIVE_2_MR", "HIVE_3_MR", "HIVE_4_MR"})
class InventoryOnEachHiveIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static LocalCollector collector;
  private static DrilledMetastore metastore;
  private static DrilledHive hive;

  private final HiveEngine version;

  InventoryOnEachHiveIT(HiveEngine version) {
    this.version = version;
  }

  @BeforeParameterizedClassInvocation
  static void start(HiveEngine version) throws IOException {
    Path own = folder.resolve(version.name());
    collector = new LocalCollector(own.resolve("data"));
    MetastoreSetup setup = new MetastoreSetup(version, own.resolve("metastore")).withRestOfHive();
    if (version.major() == 3) {
      setup
          .site(
              "hive.metastore.transactional.event.listeners",
              "org.apache.hive.hcatalog.listener.DbNotificationListener")
          .site("hive.metastore.event.db.notification.api.auth", "false");
    }
    metastore = new DrilledMetastore(collector.watch(setup));
    if (version.major() == 3) {
      metastore.session.call("readNotificationLog");
    }
    hive =
        new DrilledHive(
            collector
                .watch(new HiveSetup(version, own.resolve("hive")))
                .site(Metastore.URIS, metastore.process.uri()));
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    hive.close();
    metastore.close();
    collector.close();
  }

  @Nested
  class Contract extends InventoryContract {
    Contract() {
      super(collector, metastore, hive);
    }
  }

  /** A poll reads 500 tables in turn, so it comes to those in the last database only by a hint. */
  @Test
  void onePollFindsAnAlterAmongMoreTablesThanItReads(@TempDir Path scratch) throws Exception {
    MetastoreSession client = metastore.session;
    List.of("many_a", "many_z").forEach(name -> client.call("createDatabase", name));
    client.call("createOldTables", "many_a.t", "500", "id int");
    client.call("createOldTables", "many_z.t", "2", "id int");

    try (LocalCollector alone = new LocalCollector(scratch.resolve("data"))) {
      MetastoreImport source =
          new MetastoreImport(
              alone,
              scratch.resolve("state"),
              "--from",
              metastore.process.uri(),
              "--include",
              "MANY_*");
      source.once();
      // This client leaves the time of the last DDL as it was, and Hive does not.
      client.call("addColumn", "many_z.t0", "added int");
      hive.run("ALTER TABLE many_z.t1 ADD COLUMNS (added INT)");

      try (AutoCloseable polling = source.every("1d")) {
        eventually(() -> assertThat(source.columns("many_z.t1")).contains("added"));
      }
      assertThat(source.columns("many_z.t0")).hasSize(version.major() == 3 ? 2 : 1);
      try (AutoCloseable polling = source.every("1s")) {
        eventually(() -> assertThat(source.columns("many_z.t0")).contains("added"));
      }
    }
  }

  @Test
  void aNewPartitionOfALargeTableIsSentWithAllTheOthers(@TempDir Path scratch) throws Exception {
    MetastoreSession client = metastore.session;
    client.call("createDatabase", "large");
    client.call("createPartitionedTable", "large.hours", "id int");
    // Few at a time, to keep the events of the notification log small.
    for (int batch = 0; batch < 80; batch++) {
      client.call(
          "addPartitions",
          "large.hours",
          IntStream.range(5 * batch, 5 * batch + 5)
              .mapToObj(String::valueOf)
              .collect(joining(", ")));
    }
    client.call("movePartition", "large.hours", "7", "file:" + scratch.resolve("moved"));

    try (LocalCollector alone = new LocalCollector(scratch.resolve("data"))) {
      MetastoreImport source =
          new MetastoreImport(
              alone,
              scratch.resolve("state"),
              "--from",
              metastore.process.uri(),
              "--include",
              "large");
      source.once();
      client.call("addPartitions", "large.hours", "new at file:" + scratch.resolve("added"));

      try (AutoCloseable polling = source.every("1s")) {
        eventually(
            () ->
                assertThat(StoredEvents.texts(scratch.resolve("data")))
                    .anySatisfy(
                        body -> assertThat(body).contains("dt=new", "/added", "dt=399", "/moved")));
      }
    }
  }
}
