package dev.wakeline.collector.identity;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A dataset as a user asks for it: by any name that it has had, or a path that it holds. */
public record DatasetQuery(Urn urn, @Nullable Integer incarnation) {
  public static DatasetQuery from(Parameters parameters, String name) {
    return new DatasetQuery(
        parameters.required(name, Urn::parse),
        parameters.number("incarnation", Integer.MAX_VALUE).orElse(null));
  }

  /** For a list that urn may narrow. */
  public static Optional<DatasetQuery> ifGiven(Parameters parameters) {
    return parameters.optional("urn").map(given -> from(parameters, "urn"));
  }

  public Optional<Dataset> find(Sql sql) {
    Datasets datasets = new Datasets(sql);
    Bindings bindings = new Bindings(sql);
    if (incarnation != null) {
      List<Dataset> own = datasets.incarnations(urn);
      if (own.stream().anyMatch(dataset -> !bindings.isMerged(dataset))
          || bindings.rules().homesOf(urn).isEmpty()) {
        return own.stream().filter(dataset -> dataset.incarnation() == incarnation).findFirst();
      }
    }
    long now = Times.FOREVER - 1;
    Stream<DatasetId> folder =
        urn.isPath() ? Stream.of(bindings.folder(urn, now).dataset()) : Stream.empty();
    return Stream.concat(folder, Stream.of(bindings.meant(urn, now)))
        .flatMap(id -> datasets.find(id).stream())
        .findFirst();
  }

  public Dataset get(Sql sql) {
    return find(sql)
        .orElseThrow(
            () ->
                Problem.notFound(
                    "The catalog has no %s%s. A table appears once a statement has touched it."
                        .formatted(
                            urn, incarnation == null ? "" : " of incarnation " + incarnation)));
  }
}
