package dev.wakeline.collector.sensitive;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.lineage.ColumnFlow;
import java.util.Locale;

/** A column as a user asks for it. With none, it is what the dataset may hold anywhere. */
public record ColumnQuery(DatasetQuery dataset, String column) {
  public static ColumnQuery from(Parameters asked) {
    return new ColumnQuery(
        DatasetQuery.from(asked, "urn"),
        asked.optional("column").orElse(ColumnFlow.ANY).toLowerCase(Locale.ROOT));
  }
}
