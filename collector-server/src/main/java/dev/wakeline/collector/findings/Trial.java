package dev.wakeline.collector.findings;

import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.CustomPattern;
import dev.wakeline.detection.Detector;
import java.util.ArrayList;
import java.util.List;

/** What the classes, or a pattern that is not saved yet, match in a text. Nothing of it is kept. */
public record Trial(List<Match> matches) {
  public static final int MAX_LENGTH = 10_000;
  private static final String UNSAVED = "(pattern)";

  /** {@code line} counts from 1. */
  public record Match(int line, String dataClass, String text) {}

  /** Reads text, which has a value on each line, and regex. */
  public static Trial of(Fields fields, Sql sql) {
    String text = fields.exact("text");
    Fields.check(!text.isBlank(), "text: give some values to try, one on each line.");
    Fields.check(text.length() <= MAX_LENGTH, "text: give " + MAX_LENGTH + " characters at most.");
    String regex = fields.text("regex");
    Detector detector =
        regex.isEmpty()
            ? new DataClasses(sql).detector()
            : DataClasses.compiled(new CustomPattern(UNSAVED, regex));
    List<Match> matches = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      int number = index + 1;
      detector.find(line).stream()
          .filter(span -> regex.isEmpty() || span.dataClass().equals(UNSAVED))
          .forEach(
              span ->
                  matches.add(
                      new Match(
                          number, span.dataClass(), line.substring(span.start(), span.end()))));
    }
    return new Trial(matches);
  }
}
