package dev.wakeline.collector.alerts;

import dev.wakeline.collector.changes.Actor;
import dev.wakeline.collector.delivery.Downstream;
import dev.wakeline.collector.delivery.Notice;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.AffectedMetric;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What was known when an alert was raised. */
sealed interface Alert permits ChangeAlert, CostAlert, HealthAlert {
  Urn urn();

  /** A time at which the URN meant the alert's table. */
  long namedAt();

  Instant changedAt();

  Actor actor();

  @Nullable String owner();

  String summary();

  List<AlertView.Line> lines();

  /** The rest are those of an alert that breaks nothing. */
  default Risk risk() {
    return Risk.SAFE;
  }

  default boolean high() {
    return false;
  }

  default boolean late() {
    return false;
  }

  default List<Impact.Job> affected() {
    return List.of();
  }

  default List<AffectedMetric> metrics() {
    return List.of();
  }

  default List<Downstream> downstream() {
    return List.of();
  }

  default int notAffected() {
    return 0;
  }

  default boolean impactTruncated() {
    return false;
  }

  Topic topic();

  /** The API's word for it. */
  String kindInWords();

  default Notice toNotice(
      long id, DatasetId dataset, Optional<Domain> domain, List<String> contacts) {
    return new Notice(
        id,
        topic(),
        dataset,
        urn(),
        owner(),
        domain.map(Domain::name).orElse(null),
        domain.map(Domain::contacts).orElse(List.of()),
        contacts,
        risk(),
        high(),
        lines().stream().map(AlertView.Line::text).toList(),
        changedAt(),
        late(),
        actor().user(),
        actor().through(),
        affected(),
        affected().size(),
        downstream(),
        "/alert?id=" + id);
  }
}
