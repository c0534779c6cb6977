package dev.wakeline.hive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;

/**
 * The tables and partitions that Hive's DDL tasks really changed, as they were handed to the
 * metastore.
 *
 * <p>Each such task offers its result to the statement's outputs, which turn it down, because the
 * name is there from compile time. That is why a hook sees old columns after an ALTER, and cannot
 * tell whether CREATE VIEW IF NOT EXISTS did anything. So we take note of the offers on their way.
 */
final class AppliedDdl {
  private final List<WriteEntity> offered = Collections.synchronizedList(new ArrayList<>());

  AppliedDdl(Plan plan) {
    for (Object work : plan.ddlWorks) {
      HiveVersions.setOutputs(work, new Listener(HiveVersions.outputs(work), offered));
    }
  }

  SortedMap<String, TableEntities> tables() {
    return TableEntities.byName(new ArrayList<>(offered));
  }

  /** Looks empty to Hive, and leaves the statement's outputs just as they would have been. */
  @SuppressWarnings("serial")
  private static final class Listener extends HashSet<WriteEntity> {
    private final Set<WriteEntity> outputs;
    private final List<WriteEntity> offered;

    Listener(Set<WriteEntity> outputs, List<WriteEntity> offered) {
      this.outputs = outputs;
      this.offered = offered;
    }

    @Override
    public boolean add(WriteEntity entity) {
      offered.add(entity);
      for (WriteEntity output : outputs) {
        if (output.getName().equalsIgnoreCase(entity.getName())) {
          return false;
        }
      }
      return outputs.add(entity);
    }
  }
}
