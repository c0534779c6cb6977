package dev.wakeline.endtoend;

import dev.wakeline.testbed.HiveEngine;
import org.junit.jupiter.api.Tag;

@Tag("full")
class CatalogOnHive3IT extends CatalogIT {
  @Override
  HiveEngine engine() {
    return HiveEngine.HIVE_3_MR;
  }
}
