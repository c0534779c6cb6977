package dev.wakeline.collector.sensitive;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Enums;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.labels.Arrival;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.LabelKey;
import dev.wakeline.collector.labels.Mask;
import dev.wakeline.collector.labels.MaskChoice;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.labels.Rulings;
import dev.wakeline.collector.lineage.Job;
import dev.wakeline.collector.ranger.MaskType;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what a confirmation would do, and refuses one that the person may not make. */
public final class Reviewer {
  private static final int MAX_PATH = 50;

  private final Confirmation wish;
  private final Person person;
  private final Sql sql;
  private final Places places;

  private Reviewer(Confirmation wish, Person person, Sql sql) {
    this.wish = wish;
    this.person = person;
    this.sql = sql;
    this.places = new Places(sql);
  }

  public static Review review(Confirmation wish, Person person, Sql sql) {
    return new Reviewer(wish, person, sql).review();
  }

  private Review review() {
    Subject subject = Subject.of(wish.column(), sql);
    Fields.check(!subject.column().isEmpty(), "Name the column that holds it.");
    String dataClass = SensitiveQuery.known(wish.dataClass(), subject.classes(sql));
    if (!Rights.of(person, subject.dataset(), sql).mayConfirm()) {
      throw Problem.forbidden("Only admins, and the admins of the table's domain, may do this.");
    }
    List<Review.Step> steps = new ArrayList<>();
    if (wish.path()) {
      List<Arrival.Hop> hops =
          subject.labelOf(dataClass).map(Label::arrival).map(Arrival::hops).orElse(List.of());
      Fields.check(
          hops.size() <= MAX_PATH,
          "A path of over " + MAX_PATH + " steps is too long. Start with a column further up.");
      hops.stream().map(Arrival.Hop::from).distinct().forEach(key -> steps.add(onTheWay(key)));
    }
    steps.add(confirming(subject, dataClass));
    return new Review(dataClass, steps, accountsOf(steps));
  }

  private Review.Step onTheWay(LabelKey key) {
    Dataset dataset = places.dataset(key.dataset());
    Optional<Subject> subject = Subject.find(dataset, key.column(), sql);
    Label.State state =
        subject.flatMap(it -> it.labelOf(key.dataClass())).map(Label::state).orElse(null);
    String skipped = null;
    if (dataset.dropped() || state == null) {
      skipped = "It no longer holds the values.";
    } else if (state == Label.State.CONFIRMED) {
      skipped = "It is confirmed already.";
    } else if (state == Label.State.POSSIBLE) {
      skipped = "It is not known to hold the values.";
    } else if (!Rights.of(person, dataset, sql).mayConfirm()) {
      skipped = "It is not in a domain of yours.";
    }
    return skipped == null
        ? confirming(subject.orElseThrow(), key.dataClass())
        : new Review.Step(
            places.of(key), subject.map(Subject::type).orElse(""), null, skipped, key, null);
  }

  private Review.Step confirming(Subject subject, String dataClass) {
    LabelKey key = subject.keyOf(dataClass);
    Place place = places.of(key);
    return new Review.Step(
        place,
        subject.type(),
        place.urn().isInMetastore() ? maskFor(subject, place, dataClass) : null,
        null,
        key,
        subject.labelOf(dataClass).orElse(null));
  }

  private @Nullable Mask maskFor(Subject subject, Place place, String dataClass) {
    Mask present =
        Rulings.around(Set.of(subject.dataset().id()), sql)
            .masks()
            .get(new ColumnOf<>(place.urn(), subject.column()));
    Mask mask = null;
    if (!wish.mask().equalsIgnoreCase(Confirmation.NO_MASK)) {
      MaskType usual =
          present == null ? MaskChoice.usualFor(dataClass, subject.type()) : present.type();
      mask =
          new Mask(
              wish.mask().equalsIgnoreCase(Confirmation.USUAL) ? usual : chosenFor(subject, place),
              requireNonNullElse(wish.exempt(), present == null ? List.of() : present.exempt()));
    }
    if (present != null
        && !Objects.equals(mask, present)
        && !Rights.of(person, subject.dataset(), sql).admin()) {
      throw Problem.forbidden(
          "%s has a mask, which only an admin may change.".formatted(place.label()));
    }
    return mask;
  }

  private MaskType chosenFor(Subject subject, Place place) {
    List<MaskType> suiting = MaskChoice.suiting(subject.type());
    return Enums.getIfPresent(MaskType.class, wish.mask().toUpperCase(Locale.ROOT))
        .toJavaUtil()
        .filter(suiting::contains)
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "mask: for the type of %s, give usual, none or one of %s."
                        .formatted(place.label(), suiting)));
  }

  private List<Review.Account> accountsOf(List<Review.Step> steps) {
    Uses uses = new Uses(sql, new Outflows(sql), places);
    SetMultimap<String, Job> jobs = MultimapBuilder.treeKeys().linkedHashSetValues().build();
    List<Review.Step> masked = steps.stream().filter(step -> step.mask() != null).toList();
    steps.stream()
        .filter(step -> step.skipped() == null && step.place().urn().isInMetastore())
        .flatMap(step -> uses.throughHive(step.key()).stream())
        .forEach(flow -> jobs.put(flow.user(), flow.job()));
    return jobs.keySet().stream()
        .map(
            user ->
                new Review.Account(
                    user,
                    List.copyOf(jobs.get(user)),
                    masked.stream()
                        .map(Review.Step::mask)
                        .anyMatch(mask -> mask != null && !mask.exempt().contains(user))))
        .toList();
  }
}
