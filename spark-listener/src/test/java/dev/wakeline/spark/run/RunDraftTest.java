package dev.wakeline.spark.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.JoinKey;
import dev.wakeline.events.ObjectType;
import org.junit.jupiter.api.Test;

class RunDraftTest {
  @Test
  void aRunKeepsOnlyAsManyWholeJoinsAsLeaveItsEventSmall() {
    RunDraft run = new RunDraft("", 0);
    for (int table = 0; table < 100; table++) {
      run.add(joinOnManyColumns("db.t" + table));
    }

    assertThat(run.joins).hasSize(3).allSatisfy(join -> assertThat(join.keys).hasSize(3_000));
  }

  private static JoinDraft joinOnManyColumns(String name) {
    DataObject table = new DataObject(ObjectType.TABLE, name, null);
    JoinDraft join = new JoinDraft(table, table);
    for (int column = 0; column < 3_000; column++) {
      join.keys.add(new JoinKey("c" + column, "c" + column));
    }
    return join;
  }
}
