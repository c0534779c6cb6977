package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.metrics.Draft;
import dev.wakeline.collector.metrics.Metric;
import dev.wakeline.collector.metrics.MetricText;
import dev.wakeline.collector.metrics.Pins;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A metric as the text in a form's fields. */
record MetricForm(
    String name,
    String otherNames,
    String subject,
    String owner,
    String definition,
    String sql,
    String columns) {
  private static final Splitter NAMES =
      Splitter.on(MetricText.NAME_SEPARATORS)
          .trimResults(CharMatcher.whitespace())
          .omitEmptyStrings();

  private static final Splitter LINES =
      Splitter.on('\n').trimResults(CharMatcher.whitespace()).omitEmptyStrings();

  static MetricForm blankWith(String column) {
    return new MetricForm("", "", "", "", "", "", column);
  }

  static MetricForm of(Metric metric, Pins pins) {
    MetricText text = metric.shownText();
    return new MetricForm(
        text.name(),
        String.join(", ", text.otherNames()),
        text.subject(),
        text.owner(),
        text.definition(),
        text.sql(),
        pins.follow(metric).stream().map(held -> held.name().toString()).collect(joining("\n")));
  }

  static MetricForm typedIn(Fields fields) {
    Function<String, String> typed = name -> fields.text(name).replace("\r\n", "\n");
    return new MetricForm(
        typed.apply("name"),
        typed.apply("otherNames"),
        typed.apply("subject"),
        typed.apply("owner"),
        typed.apply("definition"),
        typed.apply("sql"),
        typed.apply("columns"));
  }

  Draft toDraft(@Nullable Integer version) {
    return new Draft(
        name,
        NAMES.splitToList(otherNames),
        subject,
        definition,
        sql,
        owner,
        LINES.splitToList(columns),
        version);
  }

  /** Each field that was left as it was at the start takes the other person's value. */
  MetricForm mergedWith(MetricForm start, MetricForm theirs) {
    Function<Function<MetricForm, String>, String> merged =
        field -> field.apply(field.apply(this).equals(field.apply(start)) ? theirs : this);
    return new MetricForm(
        merged.apply(MetricForm::name),
        merged.apply(MetricForm::otherNames),
        merged.apply(MetricForm::subject),
        merged.apply(MetricForm::owner),
        merged.apply(MetricForm::definition),
        merged.apply(MetricForm::sql),
        merged.apply(MetricForm::columns));
  }
}
