package dev.wakeline.collector.unused;

import java.util.List;
import java.util.Optional;

/**
 * How well the reads of one cluster were captured in a window.
 *
 * @param readers those whose reads were seen, such as Hive
 * @param gaps the longest few of {@code gapCount}. Any one makes a table with no reads unknown.
 * @param steps what the admin can do about all the gaps
 * @param accepted the blind spots that the admin has accepted
 */
public record ReadCoverage(
    String cluster,
    List<String> readers,
    List<CaptureGap> gaps,
    int gapCount,
    List<String> steps,
    List<String> accepted) {
  /** Such as "Hive and Spark". */
  public String readersInWords() {
    int last = readers.size() - 1;
    return last < 1
        ? String.join("", readers)
        : String.join(", ", readers.subList(0, last)) + " and " + readers.get(last);
  }

  /** Says who is known to have left something unread, and who is left out. */
  String unusedBy(Window window) {
    return "Unused by %s %s.%s"
        .formatted(
            readersInWords(),
            window.inWords(),
            accepted.isEmpty() ? "" : " Accepted as unseen: " + String.join(", ", accepted) + ".");
  }

  /** Empty if there is no gap. */
  Optional<String> doubt() {
    return gaps.stream()
        .findFirst()
        .map(
            gap ->
                gap.inWords()
                    + (gapCount == 1
                        ? ""
                        : " And " + Window.count(gapCount - 1L, "more gap") + "."));
  }
}
