package dev.wakeline.endtoend;

import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSetup;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A new collector and spool for each test, for faults that need an engine of their own. */
abstract class Drill {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  Path spool;
  LocalCollector collector;
  Ledger ledger;
  Lineage lineage;

  @BeforeEach
  void startCollector() {
    spool = folder.resolve("spool");
    collector = new LocalCollector(folder.resolve("data"));
    ledger = new Ledger(collector);
    lineage = new Lineage(collector);
  }

  @AfterEach
  void stopCollector() {
    collector.close();
  }

  HiveSetup setup(String name) {
    return DrilledHive.setup(folder.resolve(name), collector)
        .site("wakeline.spool.dir", spool.toString());
  }

  SparkSetup setup(SparkEngine engine, String name) {
    return collector
        .watch(new SparkSetup(engine, folder.resolve(name)))
        .wakeline("wakeline.spool.dir", spool.toString());
  }
}
