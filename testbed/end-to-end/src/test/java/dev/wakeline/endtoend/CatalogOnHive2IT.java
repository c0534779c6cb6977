package dev.wakeline.endtoend;

import dev.wakeline.testbed.HiveEngine;
import org.junit.jupiter.api.Tag;

@Tag("full")
class CatalogOnHive2IT extends CatalogIT {
  @Override
  HiveEngine engine() {
    return HiveEngine.HIVE_2_MR;
  }
}
