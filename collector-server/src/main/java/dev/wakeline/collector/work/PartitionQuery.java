package dev.wakeline.collector.work;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Set;

/** A dataset, or one partition of it, as a user asks for it. */
public record PartitionQuery(Dataset dataset, PartitionName partition) {

  public static PartitionQuery from(Parameters parameters, Sql sql) {
    PartitionName partition =
        parameters.optional("partition", PartitionName::typed).orElse(PartitionName.ALL);
    Dataset dataset = DatasetQuery.from(parameters, "urn").get(sql);
    return new PartitionQuery(
        dataset,
        new Definitions(sql)
            .of(dataset)
            .filter(
                table ->
                    !table.columns().isEmpty()
                        && !table.type().equals("view")
                        && dataset.urn().isTable())
            .map(table -> inOrder(partition, dataset, table))
            .orElse(partition));
  }

  private static PartitionName inOrder(PartitionName partition, Dataset dataset, Definition table) {
    List<String> keys =
        table.columns().stream()
            .filter(Definition.Field::partition)
            .map(Definition.Field::name)
            .toList();
    if (!keys.containsAll(partition.keys())) {
      throw Problem.badRequest(
          "partition: %s %s."
              .formatted(
                  dataset.urn().label(),
                  keys.isEmpty()
                      ? "has no partitions, so leave that out"
                      : "is partitioned by " + String.join(", ", keys)));
    }
    return keys.stream()
        .map(key -> partition.only(Set.of(key)))
        .reduce(PartitionName.ALL, PartitionName::with);
  }
}
