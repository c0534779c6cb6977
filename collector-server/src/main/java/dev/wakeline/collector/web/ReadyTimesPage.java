package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.growth.KeyTables;
import dev.wakeline.collector.growth.ReadyTimes;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ready times of the tables that the address names, or else of the key tables.
 *
 * @param unknown the names that the catalog lacks
 * @param kept whether these are the key tables
 */
record ReadyTimesPage(
    Status status, ReadyTimes times, List<String> unknown, boolean kept, Href href) {
  static final String PATH = "/ready-times";
  static final List<Integer> DAYS = List.of(7, ReadyTimes.USUAL_DAYS, 30, 90);
  private static final int HEIGHT = 320;
  private static final long WORTH_TELLING = Duration.ofMinutes(30).toMillis();

  static ReadyTimesPage read(Parameters parameters, Sql sql, Clock clock) {
    KeyTables key = new KeyTables(sql);
    List<Dataset> kept = key.get();
    String names =
        Stream.of("tables", "add")
            .flatMap(name -> parameters.optional(name).stream())
            .collect(joining(","));
    KeyTables.Choice choice =
        names.isEmpty() ? new KeyTables.Choice(kept, List.of()) : key.named(names);
    return new ReadyTimesPage(
        Status.read(sql),
        ReadyTimes.of(choice.tables(), parameters, sql, clock),
        choice.unknown(),
        choice.tables().equals(kept),
        Href.keeping(PATH, parameters, "days")
            .with(
                "tables",
                names.isEmpty() ? null : namesOf(choice.tables().stream().map(Dataset::urn))));
  }

  static Href href(Urn table) {
    return Href.to(PATH).with("tables", namesOf(Stream.of(table)));
  }

  private static String namesOf(Stream<Urn> tables) {
    return tables
        .map(urn -> Urn.inFull(urn.label()).equals(urn.toString()) ? urn.label() : urn.toString())
        .collect(joining(","));
  }

  String names() {
    return namesOf(times.tables().stream().map(ReadyTimes.Line::urn));
  }

  Href without(ReadyTimes.Line table) {
    return href.with(
        "tables",
        namesOf(
            times.tables().stream()
                .filter(other -> !other.equals(table))
                .map(ReadyTimes.Line::urn)));
  }

  /** Null unless it was much later than usual. */
  static @Nullable String delay(ReadyTimes.Line line, ReadyTimes.Point point) {
    Long usual = line.usualMillis();
    Long own = point.readyAfterMillis();
    return usual == null || own == null || own - usual < WORTH_TELLING
        ? null
        : Say.text(
            "{0} later",
            GrowthWords.length(
                Duration.ofMillis(own - usual).truncatedTo(ChronoUnit.MINUTES).toMillis()));
  }

  Chart chart() {
    return ReadyChart.of(
        Say.text("Ready at"),
        HEIGHT,
        times.days().stream().map(day -> Chart.Column.of(day, List.of(), null)).toList(),
        times.tables().stream()
            .map(
                line ->
                    new ReadyChart.Series(
                        line.urn().label(),
                        line.points().stream()
                            .<@Nullable Long>map(ReadyTimes.Point::readyAfterMillis)
                            .toList()))
            .toList(),
        GrowthWords::clock);
  }
}
