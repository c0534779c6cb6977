package dev.wakeline.collector.web;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Strings;
import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.labels.LabelTag;
import dev.wakeline.collector.lineage.ColumnFlow;
import java.util.List;
import java.util.Map;

/** The sensitive labels in a schema's panel. */
record SchemaLabels(DatasetView dataset, Map<String, List<LabelTag>> byColumn) {
  static SchemaLabels of(DatasetView dataset) {
    return new SchemaLabels(
        dataset,
        dataset.sensitive().stream().collect(groupingBy(tag -> Strings.nullToEmpty(tag.column()))));
  }

  List<LabelTag> on(String column) {
    return byColumn.getOrDefault(column, List.of());
  }

  List<LabelTag> anywhere() {
    return on(ColumnFlow.ANY);
  }

  Href href(LabelTag label) {
    return SensitiveColumnPage.href(
        dataset.urn(), dataset.incarnation(), dataset.dropped(), label.column());
  }
}
