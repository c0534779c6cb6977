package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.runs.ShardsRead;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run, with the words that pages use for it. */
record ShownRun(RunView facts) {
  private static final int EXCERPT_LENGTH = 160;

  /** Its layout is collapsed first. */
  private static final int READ_FOR_AN_EXCERPT = 4_000;

  Href href() {
    return Href.run(facts.id());
  }

  String status() {
    if (facts.lost()) {
      return "lost";
    }
    return facts.unconfirmed() ? "unconfirmed" : facts.status();
  }

  boolean failed() {
    return facts.status().equals("failed") && !facts.lost();
  }

  boolean succeeded() {
    return facts.status().equals("succeeded");
  }

  /** The logical tables of which it left shards out. */
  List<RunView.InputView> partlyRead() {
    return facts.inputs().stream()
        .filter(input -> input.shards() != null && !input.shards().missing().isEmpty())
        .toList();
  }

  static String unread(ShardsRead shards) {
    return Words.some(
        shards.missing().stream().map(Urn::label).toList(), shards.expected() - shards.read());
  }

  String summary() {
    String statement =
        facts.statement() == null ? null : facts.statement().start(READ_FOR_AN_EXCERPT).shown();
    return statement == null || statement.isBlank()
        ? Words.excerpt(withoutText(), EXCERPT_LENGTH)
        : Words.excerpt(statement, EXCERPT_LENGTH);
  }

  /** Such as "nightly_sales: INSERT from ods.orders". */
  private String withoutText() {
    String read =
        facts.inputs().stream()
            .filter(input -> !input.throughView())
            .map(input -> input.urn().label())
            .collect(joining(", "));
    String operation = requireNonNullElse(facts.operation(), Say.text("no statement"));
    return (facts.applicationName() == null ? "" : facts.applicationName().shown() + ": ")
        + (read.isEmpty() ? operation : Say.text("{0} from {1}||inputs", operation, read));
  }

  @Nullable String duration() {
    Instant end = facts.endedAt();
    return end == null
        ? null
        : Durations.inWords(Duration.between(facts.startedAt(), end).toMillis());
  }

  @Nullable String taskTime() {
    Long millis = facts.taskMillis();
    return millis == null ? null : Durations.inWords(millis);
  }

  static @Nullable String size(@Nullable Long bytes) {
    return bytes == null ? null : Words.size(bytes);
  }

  static @Nullable String number(@Nullable Long number) {
    return number == null ? null : Words.number(number);
  }

  /** There are several when the run reached the dataset by more than one name. */
  List<RunView.OutputView> outputsTo(DatasetView dataset) {
    return facts.outputs().stream()
        .filter(
            output ->
                output.urn().equals(dataset.urn()) && output.incarnation() == dataset.incarnation())
        .toList();
  }

  List<RunView.OutputView> outputsWithColumns() {
    return facts.outputs().stream()
        .filter(output -> !output.columns().isEmpty() || output.columnsUnknown() != null)
        .toList();
  }

  static List<String> offsets(RunView.InputView topic) {
    return topic.offsets().stream().map(RunView.Offsets::inWords).map(Say::toldAsText).toList();
  }

  String mode(RunView.OutputView output) {
    String operation = facts.operation();
    if (output.mode().equals("metadata") && operation != null) {
      return operation.startsWith("DROP") ? "drop" : "alter";
    }
    return output.mode().replace('_', ' ');
  }

  static boolean writesRows(RunView.OutputView output) {
    return RunView.writesRows(output.mode());
  }
}
