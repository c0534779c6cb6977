package dev.wakeline.collector.declarations;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.SqlText;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.sql.Resolution;
import java.util.List;
import java.util.Optional;

/** Works out what a declaration tells of columns, from the schemas as they are today. */
public final class DeclaredColumns {
  public static final String NO_QUERY = "It is declared without columns.";

  private final Bindings bindings;
  private final Datasets datasets;
  private final Definitions definitions;

  public DeclaredColumns(Sql sql) {
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
  }

  /** It has no columns at all if there is no query, or that does not resolve. */
  public Derivation<Urn> of(Declaration declaration) {
    Declaration.Query query = declaration.query();
    if (query == null) {
      return Derivation.unknown(declaration.inputs(), NO_QUERY);
    }
    SqlText text = query.text();
    Resolution resolution = text.resolve(table -> definitionOf(text.urnOf(table, query.cluster())));
    if (resolution instanceof Resolution.Refused refused) {
      return Derivation.unknown(declaration.inputs(), SqlText.explain("Its SQL", refused));
    }
    Derivation<Urn> found =
        SqlText.derivationOf(((Resolution.Resolved) resolution).results().get(0))
            .map(table -> text.urnOf(table, query.cluster()));
    return found.columns().values().stream().allMatch(column -> column.sources() != null)
        ? found
        : found.and(Derivation.unknown(List.of(), "It reads a table whose columns are not known."));
  }

  /** A table that has never been seen may have any column. One that was dropped has none. */
  private Optional<Definition> definitionOf(Urn name) {
    Dataset table = datasets.find(bindings.meant(name, Times.FOREVER)).orElse(null);
    if (table != null && (table.dropped() || !goesBy(table, name))) {
      return Optional.empty();
    }
    return Optional.ofNullable(table)
        .flatMap(definitions::of)
        .or(() -> Optional.of(Definition.UNKNOWN));
  }

  /** False for a name that it has lost in a rename. */
  private boolean goesBy(Dataset table, Urn name) {
    return table.urn().equals(name) || bindings.rules().homesOf(name).contains(table.urn());
  }
}
