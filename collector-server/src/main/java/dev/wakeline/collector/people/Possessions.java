package dev.wakeline.collector.people;

import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.delivery.Subscription;
import dev.wakeline.collector.delivery.Subscriptions;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.search.OwnedDatasets;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Workflows;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what bears one name as its owner, in any letter case or width. */
final class Possessions {
  private final Sql sql;
  private final String name;
  private final String key;

  Possessions(Sql sql, String name) {
    this.sql = sql;
    this.name = name;
    this.key = new UserName(name).key();
  }

  int tableCount() {
    return new OwnedDatasets(sql)
        .counts().stream()
            .filter(count -> isTheirs(count.owner()))
            .mapToInt(OwnedDatasets.Count::datasets)
            .sum();
  }

  List<Holdings.Flow> flows() {
    return new Workflows(sql)
        .keepers().stream()
            .filter(keeper -> isTheirs(keeper.name()))
            .map(keeper -> new Holdings.Flow(keeper.flow(), keeper.cluster()))
            .distinct()
            .toList();
  }

  List<String> metrics() {
    return new Metrics(sql)
        .all().stream()
            .filter(metric -> isTheirs(metric.text().owner()))
            .map(Metric::name)
            .sorted()
            .toList();
  }

  List<String> declarations() {
    return new Declarations(sql)
        .inForceAfter(
            "",
            versions ->
                versions
                    .flatMap(version -> Stream.ofNullable(version.declaration()))
                    .filter(declaration -> isTheirs(declaration.owner()))
                    .map(Declaration::name)
                    .toList());
  }

  List<Holdings.Seat> seats() {
    return new Domains(sql)
        .all().stream()
            .filter(domain -> domain.hasMember(name) || domain.hasContact(name))
            .map(domain -> Holdings.Seat.of(name, domain))
            .toList();
  }

  List<Subscription> subscriptions() {
    return new Subscriptions(sql).ofOwner(name);
  }

  private boolean isTheirs(@Nullable String owner) {
    return owner != null && new UserName(owner).key().equals(key);
  }
}
