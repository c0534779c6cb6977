package dev.wakeline.collector.unused;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.collector.Story;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The list looks at every table, and a table's own report at as few as it can. */
class OneOrAllTest {
  private static final int TABLES = 40;

  @AutoClose private final Watched site = new Watched();
  private final Story hive = site.hive;

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void aTableIsJudgedAloneAsItIsInTheList(long seed) {
    work(new Random(seed));
    site.deliver();

    List<JsonNode> listed =
        Stream.of("used", "unused", "unknown", "too_new")
            .map(verdict -> site.collector.get("unused", "verdict", verdict, "limit", "500"))
            .flatMap(list -> list.get("items").valueStream())
            .flatMap(item -> item.get("tables").valueStream())
            .toList();

    assertThat(listed)
        .extracting(table -> table.get("verdict").asText())
        .contains("used", "unused");
    for (JsonNode table : listed) {
      assertThat(evidenceIn(site.collector.get("dataset/use", "urn", table.get("urn").asText())))
          .isEqualTo(evidenceIn(table));
    }
  }

  /** Of several tables that keep it in use, either reason may name any. */
  private static JsonNode evidenceIn(JsonNode table) {
    ObjectNode copy = table.deepCopy();
    boolean unused = table.get("verdict").asText().equals("unused");
    return copy.retain("urn", "verdict", "lastRead", "feeds", unused ? "reason" : "urn");
  }

  private void work(Random random) {
    for (int table = 0; table < TABLES; table++) {
      String folder = Story.locationOf("dw.t" + random.nextInt(TABLES));
      switch (random.nextInt(12)) {
        case 0 -> hive.createExternal("dw.t" + table, folder);
        case 1 -> hive.createExternal("dw.t" + table, folder + "/part");
        default -> hive.create("dw.t" + table);
      }
    }
    site.days(60);
    for (int step = 0; step < 70; step++) {
      site.days(random.nextInt(4)).inJob(random.nextBoolean() ? null : "job" + random.nextInt(8));
      String one = "dw.t" + random.nextInt(TABLES);
      // Some tables feed many, so that a survey of them takes several steps.
      String other = "dw.t" + random.nextInt(random.nextBoolean() ? 2 : TABLES);
      switch (random.nextInt(24)) {
        case 0, 1 -> hive.select().from(one).succeeds();
        case 2 -> hive.select().from(Story.locationOf(one)).succeeds();
        case 3 -> hive.createView("dw.v" + step, one);
        case 4 -> hive.dropIfPresent(one);
        case 5 -> {
          hive.dropIfPresent(one);
          site.days(1).create(one);
        }
        default -> hive.overwrite(one).from(other).succeeds();
      }
    }
  }
}
