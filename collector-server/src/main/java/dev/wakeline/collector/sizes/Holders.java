package dev.wakeline.collector.sizes;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;

/** Says under which dataset the size of a name is kept. */
final class Holders {
  private final Bindings bindings;
  private final Bindings own;
  private final Datasets datasets;

  Holders(Sql sql) {
    this.bindings = new Bindings(sql);
    this.own = new Bindings(sql, new IdentityRules(List.of()));
    this.datasets = new Datasets(sql);
  }

  /** Each shard keeps a size of its own. */
  DatasetId of(Target target, long time) {
    return target.shard() == null ? target.dataset() : own.table(target.name(), time).dataset();
  }

  DatasetId ofTable(Urn name, long time) {
    return of(bindings.table(name, time), time);
  }

  /** None for a piece of a table's folder, and for a table that is being built for a swap. */
  Optional<DatasetId> ofMeasured(Urn name, long time) {
    if (name.isPath()) {
      return bindings.meaningsOf(name, time).stream()
          .filter(target -> bindings.isAllOf(target, name, time))
          .map(Target::dataset)
          .findFirst();
    }
    boolean standsIn =
        datasets
            .find(own.table(name, time).dataset())
            .filter(page -> !page.urn().equals(name) && !page.formerNames().contains(name))
            .isPresent();
    return standsIn ? Optional.empty() : Optional.of(ofTable(name, time));
  }
}
