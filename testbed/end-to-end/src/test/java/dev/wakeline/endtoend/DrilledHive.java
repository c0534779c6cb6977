package dev.wakeline.endtoend;

import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Path;

/** A real Hive in a failure drill. */
final class DrilledHive extends DrilledEngine<HiveProcess, HiveSession> {
  DrilledHive(HiveSetup setup) {
    super(HiveProcess.start(setup), hive -> hive.openSession("analyst"));
  }

  static HiveSetup setup(Path folder, LocalCollector collector) {
    return collector.watch(new HiveSetup(HiveEngine.HIVE_4_MR, folder)).lifetimeHook();
  }
}
