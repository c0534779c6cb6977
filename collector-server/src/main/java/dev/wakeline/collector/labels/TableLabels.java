package dev.wakeline.collector.labels;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One dataset's labels, the rejected ones among them. */
public record TableLabels(List<Label> all) {
  public static final TableLabels NONE = new TableLabels(List.of());

  /** Those that hold, by the column's name in lower case. */
  public Map<String, List<Label>> byColumn() {
    return holding().filter(label -> !label.key().wholeTable()).collect(groupingBy(Label::column));
  }

  public List<Label> on(String column) {
    return holding().filter(label -> label.column().equals(column)).toList();
  }

  /** What it may hold in a column that is not known. */
  public List<Label> mayHold() {
    return holding().filter(label -> label.key().wholeTable()).toList();
  }

  /** For hiding values: the column's own, and what the dataset may hold unless ruled out there. */
  public List<Label> covering(String column) {
    Stream<Label> anywhere =
        mayHold().stream()
            .filter(
                label ->
                    all.stream()
                        .noneMatch(
                            own ->
                                own.column().equals(column)
                                    && speaksForItself(own)
                                    && own.dataClass().equals(label.dataClass())));
    return Stream.concat(on(column).stream(), anywhere).toList();
  }

  private static boolean speaksForItself(Label label) {
    return label.holds() || requireNonNull(label.decision()).stopsLineage();
  }

  public boolean any() {
    return holding().findAny().isPresent();
  }

  public Stream<Label> holding() {
    return all.stream().filter(Label::holds);
  }
}
