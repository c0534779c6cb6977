package dev.wakeline.collector.web;

import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.sensitive.ColumnQuery;
import dev.wakeline.collector.sensitive.ColumnReport;
import dev.wakeline.collector.sensitive.MaskStates;
import dev.wakeline.collector.sensitive.Masking;
import dev.wakeline.collector.sensitive.Place;
import dev.wakeline.collector.sensitive.Rights;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.DataClass;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One column's labels, with their evidence and the decisions on them.
 *
 * @param otherClasses those that it could still be labelled with
 */
record SensitiveColumnPage(
    Status status,
    ColumnReport report,
    Masking masking,
    Rights rights,
    List<String> otherClasses,
    @Nullable Refusal refusal) {
  static final String PATH = "/sensitive/column";
  static final String REJECT = "/sensitive/reject";
  static final String WITHDRAW = "/sensitive/withdraw";

  /** Why a form was refused, with what was typed in it. */
  record Refusal(String detail, String dataClass, String note) {}

  /** Reads the catalog. The rest asks Ranger, and so is left until the transaction is over. */
  static Function<MaskStates, SensitiveColumnPage> read(
      Parameters asked, Person person, @Nullable Refusal refusal, Sql sql) {
    ColumnQuery column = ColumnQuery.from(asked);
    Status status = Status.read(sql);
    ColumnReport report = ColumnReport.of(column, sql);
    Rights rights = Rights.of(person, column.dataset().get(sql), sql);
    List<String> others =
        new DataClasses(sql)
            .all().stream()
                .map(DataClass::name)
                .filter(
                    name -> report.labels().stream().noneMatch(it -> it.dataClass().equals(name)))
                .toList();
    return masks ->
        new SensitiveColumnPage(
            status, report, masks.of(report.place(), report.labels()), rights, others, refusal);
  }

  static Href href(Place place) {
    return at(PATH, place);
  }

  static Href href(Urn urn, int incarnation, boolean dropped, @Nullable String column) {
    return href(new Place(urn, incarnation, dropped, column));
  }

  /** Only a dropped dataset needs its incarnation, since another may bear its name now. */
  static Href at(String path, Place place) {
    return Href.to(path)
        .with("urn", place.urn())
        .with("incarnation", place.dropped() ? place.incarnation() : null)
        .with("column", place.column());
  }

  /** A form names the incarnation, so that it decides nothing for a table that came since. */
  Href action(String path, String dataClass) {
    Place place = report.place();
    return at(path, place).with("incarnation", place.incarnation()).with("class", dataClass);
  }

  String noteOn(String dataClass) {
    return refusal != null && refusal.dataClass().equals(dataClass) ? refusal.note() : "";
  }
}
