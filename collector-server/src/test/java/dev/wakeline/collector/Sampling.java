package dev.wakeline.collector;

import dev.wakeline.events.Envelope;
import dev.wakeline.events.inventory.ClassMatches;
import dev.wakeline.events.inventory.ScreenedColumn;
import dev.wakeline.events.inventory.Screening;
import java.time.Duration;
import java.util.List;

/** Plays the source that samples for sensitive columns. Its events go into the story. */
public record Sampling(Story story) {
  /** In 940 of 1,000 rows. The sample reads no other column. */
  public Envelope finds(String table, String column, String dataClass) {
    return reads(table, holding(column, dataClass));
  }

  public Envelope findsClean(String table, String column) {
    return reads(table, clean(column));
  }

  public Envelope reads(String table, ScreenedColumn... columns) {
    return answers(table, "", null, columns);
  }

  public Envelope answers(String table, String edition, String failure, ScreenedColumn... columns) {
    long now = story.after(Duration.ofSeconds(1)).now().toEpochMilli();
    return story.emit(
        new Screening(TestCollector.urn(table), "", now, edition, List.of(columns), failure));
  }

  public static ScreenedColumn holding(String column, String dataClass) {
    return holding(column, dataClass, "");
  }

  /** Of a user's class, which has that pattern. */
  public static ScreenedColumn holding(String column, String dataClass, String regex) {
    return new ScreenedColumn(
        column, 1_000, 950, 910, List.of(new ClassMatches(dataClass, regex, 940, 0, 900, 0)));
  }

  public static ScreenedColumn clean(String column) {
    return new ScreenedColumn(column, 1_000, 1_000, 800, List.of());
  }
}
