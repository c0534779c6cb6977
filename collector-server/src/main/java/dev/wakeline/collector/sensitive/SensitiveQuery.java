package dev.wakeline.collector.sensitive;

import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.DataClass;
import dev.wakeline.detection.Grade;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which labels are wanted. A null is any, except that rejected ones must be asked for.
 *
 * @param unmasked all that Ranger is not known to mask for everyone
 * @param beyondHive only the exports and the sources outside the metastore
 */
public record SensitiveQuery(
    @Nullable String dataClass,
    @Nullable String grade,
    Label.@Nullable State state,
    @Nullable DomainChoice domain,
    boolean unmasked,
    boolean beyondHive) {
  public static final List<String> PARAMETERS =
      List.of("class", "grade", "state", "domain", "unmasked", "beyondHive");

  /** A mistyped class or domain is refused, since an empty list would look like good news. */
  public static SensitiveQuery from(Parameters asked, Census census, Sql sql) {
    return new SensitiveQuery(
        asked.optional("class").map(name -> known(name, classesIn(census, sql))).orElse(null),
        asked.optional("grade").map(any -> asked.choice("grade", Grade.LOW).inWords()).orElse(null),
        asked
            .optional("state")
            .map(any -> asked.choice("state", Label.State.SUSPECTED))
            .orElse(null),
        DomainChoice.from(asked, sql).orElse(null),
        asked.flag("unmasked"),
        asked.flag("beyondHive"));
  }

  /** With those that have been removed, and still have labels. */
  public static List<String> classesIn(Census census, Sql sql) {
    return Stream.concat(
            new DataClasses(sql).all().stream().map(DataClass::name),
            census.labels().stream().map(LabelView::dataClass))
        .distinct()
        .toList();
  }

  static String known(String typed, List<String> classes) {
    String name = typed.toLowerCase(Locale.ROOT);
    if (!classes.contains(name)) {
      throw Problem.badRequest("class: give one of " + classes + ".");
    }
    return name;
  }

  /** By all but its mask. */
  boolean admits(LabelView label) {
    return (dataClass == null || dataClass.equals(label.dataClass()))
        && (grade == null || grade.equals(label.grade()))
        && (state == null ? label.state() != Label.State.REJECTED : state == label.state())
        && (domain == null
            || domain
                .name()
                .equals(Objects.requireNonNullElse(label.domain(), DomainChoice.NO_DOMAIN)))
        && !(beyondHive && label.urn().isInMetastore());
  }
}
