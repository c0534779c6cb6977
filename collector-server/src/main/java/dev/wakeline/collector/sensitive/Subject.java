package dev.wakeline.collector.sensitive;

import com.google.common.base.Ascii;
import dev.wakeline.collector.dictionary.Columns;
import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.http.OneLine;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.DataClass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A column that is asked about, with its labels. {@code type} is empty if it is not known. */
record Subject(Dataset dataset, String column, String type, List<Label> labels) {
  private static final int MAX_NAME = 767;

  static Subject of(ColumnQuery asked, Sql sql) {
    Dataset dataset = asked.dataset().get(sql);
    return find(dataset, asked.column(), sql)
        .orElseThrow(
            () ->
                Problem.notFound(
                    "%s has no column “%s”."
                        .formatted(
                            dataset.urn().label(), Ascii.truncate(asked.column(), 200, "…"))));
  }

  /** A column that is gone is still found while it has a label. */
  static Optional<Subject> find(Dataset dataset, String column, Sql sql) {
    List<Label> labels =
        new Labels(sql)
            .on(dataset).all().stream().filter(label -> label.column().equals(column)).toList();
    Columns columns = new Columns(dataset, sql);
    boolean known =
        column.equals(ColumnFlow.ANY)
            || !labels.isEmpty()
            || columns.names().contains(column)
            || (columns.names().isEmpty() && OneLine.fits(column, MAX_NAME));
    return known
        ? Optional.of(new Subject(dataset, column, columns.typeOf(column), labels))
        : Optional.empty();
  }

  Optional<Label> labelOf(String dataClass) {
    return labels.stream().filter(label -> label.dataClass().equals(dataClass)).findFirst();
  }

  /** Every class, and those that have been removed since it was labelled. */
  List<String> classes(Sql sql) {
    return Stream.concat(
            new DataClasses(sql).all().stream().map(DataClass::name),
            labels.stream().map(Label::dataClass))
        .distinct()
        .toList();
  }

  LabelKey keyOf(String dataClass) {
    return new LabelKey(dataset.id(), column, dataClass);
  }
}
