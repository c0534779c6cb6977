package dev.wakeline.collector.sensitive;

import com.google.common.base.Strings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.Map;

/** Names the datasets of labels and their ways. Each is read once. */
final class Places {
  private final Datasets datasets;
  private final Map<DatasetId, Dataset> known = new HashMap<>();

  Places(Sql sql) {
    this.datasets = new Datasets(sql);
  }

  Place of(LabelKey key) {
    return of(key.dataset(), key.column());
  }

  Place of(DatasetId id, String column) {
    Dataset dataset = dataset(id);
    return new Place(
        dataset.urn(), dataset.incarnation(), dataset.dropped(), Strings.emptyToNull(column));
  }

  Dataset dataset(DatasetId id) {
    return known.computeIfAbsent(id, datasets::get);
  }
}
