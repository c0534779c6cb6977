package dev.wakeline.collector.disclosure;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shows the query of one view, wherever it is held.
 *
 * @param id null if the catalog does not have the view, or it is not known which it is
 */
public record ViewText(Urn view, @Nullable DatasetId id) {
  public @Nullable StoredText in(Definition definition) {
    return of(
        definition.viewText(), definition.columns().stream().map(Definition.Field::name).toList());
  }

  public Definition shownIn(Definition definition) {
    StoredText query = in(definition);
    return query == null
        ? definition
        : new Definition(
            definition.type(),
            definition.columns(),
            definition.comment(),
            definition.owner(),
            definition.location(),
            definition.format(),
            query.shown(),
            definition.label());
  }

  public Difference shownIn(Difference difference) {
    return difference.kind() == Difference.Kind.VIEW_QUERY
        ? new Difference(difference.kind(), null, shown(difference.from()), shown(difference.to()))
        : difference;
  }

  public @Nullable String shown(@Nullable String query) {
    StoredText text = of(query, List.of());
    return text == null ? null : text.shown();
  }

  private @Nullable StoredText of(@Nullable String query, List<String> columns) {
    if (query == null) {
      return null;
    }
    Origin.Script script = Origin.Script.beside(view, query, List.of(view));
    return StoredText.statement(
        query, new Origin(Set.of(), id == null ? Set.of() : Set.of(id), columns, false, script));
  }
}
