package dev.wakeline.collector.impact;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.ListedDatasets;
import dev.wakeline.collector.identity.ObjectNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.sql.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The catalog's tables by the names that they bear today. */
final class Tables {
  private final Bindings bindings;
  private final Datasets datasets;
  private final Definitions definitions;
  private final ListedDatasets listed;
  private final Map<String, List<Urn>> databases = new HashMap<>();
  private final Map<Urn, Optional<Dataset>> named = new HashMap<>();
  private final Map<DatasetId, Dataset> loaded = new HashMap<>();
  private final Map<Dataset, Definition> defined = new HashMap<>();

  Tables(Sql sql) {
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
    this.listed = new ListedDatasets(sql);
  }

  static Urn urnOf(TableName name, String cluster) {
    return ObjectNames.urnOf(
        new ObjectName(ObjectType.TABLE, name.database() + "." + name.table(), null), cluster);
  }

  static String databaseOf(Urn table) {
    return table.name().substring(0, table.name().indexOf('.'));
  }

  Optional<Dataset> named(Urn name) {
    return named.computeIfAbsent(
        name,
        none ->
            (bindings.rules().leadsAway(name)
                    ? asAPart(name)
                    : datasets.find(bindings.table(name, Times.FOREVER).dataset()))
                .filter(dataset -> !dataset.dropped() && dataset.urn().equals(name)));
  }

  /** A shard has a definition of its own, and its users are among those of the whole table. */
  private Optional<Dataset> asAPart(Urn name) {
    DatasetId whole = bindings.table(name, Times.FOREVER).dataset();
    return Lists.reverse(datasets.incarnations(name)).stream()
        .findFirst()
        .map(own -> own.as(whole));
  }

  /** The table that the name is a shard or another address of. What has moved has left its name. */
  Optional<Urn> mergedInto(Urn name) {
    return name.isPath() ? Optional.empty() : bindings.rules().wholeOf(name);
  }

  /** What is done at the address that a table has left concerns only those who still use that. */
  boolean hasMovedFrom(Urn name) {
    return bindings.rules().leadsAway(name) && mergedInto(name).isEmpty();
  }

  boolean everNamed(Urn name) {
    return datasets.find(bindings.table(name, Times.FOREVER).dataset()).isPresent();
  }

  /** The tables that exist today. */
  List<Urn> in(String cluster, String database) {
    String any = urnOf(TableName.of(database, "*"), cluster).toString();
    return databases.computeIfAbsent(
        any.substring(0, any.length() - 1),
        prefix -> listed.under(prefix).stream().map(Dataset::urn).toList());
  }

  Dataset get(DatasetId id) {
    return loaded.computeIfAbsent(id, datasets::get);
  }

  Optional<Dataset> find(DatasetId id) {
    return datasets.find(id);
  }

  Definition definitionOf(Dataset dataset) {
    return defined.computeIfAbsent(
        dataset, none -> definitions.of(dataset).orElse(Definition.UNKNOWN));
  }
}
