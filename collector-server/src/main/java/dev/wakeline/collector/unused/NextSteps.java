package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What the admin can do about a cluster's gaps. One step answers for all the gaps of a kind. */
final class NextSteps {
  private static final int MAX_LASTING = 3;

  private NextSteps() {}

  static List<String> after(List<CaptureGap> gaps, String cluster) {
    String where = cluster.equals("default") ? "" : " --cluster " + cluster;
    List<CaptureGap> others =
        gaps.stream().filter(gap -> gap.everydayKind().isEmpty() && gap.source() != null).toList();
    return Streams.concat(
            others.stream()
                .filter(gap -> gap.until() == null)
                .map(gap -> forLasting(gap, where))
                .distinct()
                .limit(MAX_LASTING),
            others.stream()
                .flatMap(gap -> Stream.ofNullable(gap.until()))
                .max(Comparator.naturalOrder())
                .map(NextSteps::forEnded)
                .stream(),
            gaps.stream()
                .flatMap(gap -> gap.everydayKind().stream())
                .distinct()
                .sorted()
                .map(kind -> forEveryday(kind, where)))
        .toList();
  }

  private static String forLasting(CaptureGap gap, String where) {
    String source = requireNonNull(gap.source());
    return "If %s cannot be made to report, retire it or judge without it: wakeline capture note accepted %s%s%s"
        .formatted(
            CaptureGap.subject(source, gap.host()),
            source,
            gap.host() == null ? "" : " --host " + gap.host(),
            where);
  }

  private static String forEnded(Instant end) {
    return "To judge by the time since the last outage: wakeline unused --since "
        + Window.at(end.toEpochMilli() + 1000);
  }

  private static String forEveryday(String kind, String where) {
    return "To judge without %s: wakeline capture note accepted %s%s"
        .formatted(
            kind.equals(CaptureGap.NO_GOODBYE)
                ? "the last moments of killed processes"
                : "the reads that runs did not tell",
            kind,
            where);
  }
}
