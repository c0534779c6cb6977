package dev.wakeline.collector.sensitive;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.labels.Decision;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A page of the labels that were asked for. The figures and jobs are those of all pages.
 *
 * @param beyondHive how many lie where Hive's masks do not reach
 * @param bypassedBy the first few of the jobs that read any of them without Hive
 * @param bypassingJobs how many such jobs there are
 * @param complete false while the catalog is catching up, when labels may be missing
 */
public record SensitiveList(
    List<MaskedLabel> items,
    @Nullable String next,
    int total,
    int beyondHive,
    List<JobUse> bypassedBy,
    int bypassingJobs,
    boolean complete) {
  private static final int MAX_JOBS = 10;

  public static SensitiveList of(
      Census census, SensitiveQuery query, MaskStates masks, Paging paging) {
    List<LabelView> all = matching(census, query, masks).toList();
    Page<LabelView> page =
        Page.counted(paging, (offset, limit) -> all.stream().skip(offset).limit(limit).toList());
    Set<List<Object>> seen = new HashSet<>();
    List<JobUse> jobs =
        all.stream()
            .flatMap(label -> label.bypassedBy().stream())
            .filter(use -> seen.add(List.of(use.job(), String.valueOf(use.engine()))))
            .toList();
    return new SensitiveList(
        page.items().stream()
            .map(label -> new MaskedLabel(label, masks.of(label.place(), List.of(label))))
            .toList(),
        page.next(),
        all.size(),
        (int) all.stream().filter(label -> !label.urn().isInMetastore()).count(),
        jobs.subList(0, Math.min(jobs.size(), MAX_JOBS)),
        jobs.size(),
        census.complete());
  }

  /** The reasons for which some masks on this page are not known. */
  public List<String> whyUnknown() {
    return items.stream()
        .map(MaskedLabel::masking)
        .filter(masking -> masking.state() == Masking.State.UNKNOWN)
        .flatMap(masking -> Stream.ofNullable(masking.note()))
        .distinct()
        .toList();
  }

  private static Stream<LabelView> matching(Census census, SensitiveQuery query, MaskStates masks) {
    return census.labels().stream()
        .filter(query::admits)
        .filter(
            label ->
                !query.unmasked() || masks.byRanger(label.place()).state() != Masking.State.MASKED);
  }

  static Csv csv(Census census, SensitiveQuery query, MaskStates masks) {
    Csv csv = new Csv();
    csv.row(
        "dataset",
        "column",
        "class",
        "grade",
        "state",
        "origin",
        "form",
        "domain",
        "evidence",
        "path",
        "masking",
        "mask",
        "exempt",
        "decided by",
        "decided at",
        "note",
        "only used by",
        "read without Hive by");
    matching(census, query, masks)
        .forEach(label -> addRow(csv, label, masks.byRanger(label.place())));
    return csv;
  }

  private static void addRow(Csv csv, LabelView label, Masking masking) {
    Decision decision = label.decision();
    csv.row(
        label.urn(),
        label.column(),
        label.dataClass(),
        label.grade(),
        label.state().lowerCase(),
        label.origin().lowerCase(),
        label.form().lowerCase(),
        label.domain(),
        label.evidence(),
        label.path().stream().map(hop -> hop.from().label()).collect(joining(" > ")),
        masking.state().inWords(),
        masking.type(),
        String.join(", ", masking.exempt()),
        decision == null ? null : decision.by(),
        decision == null ? null : decision.at(),
        decision == null ? null : decision.note(),
        label.onlyUsedBy().stream()
            .map(use -> use.job().label() + " (" + use.passage().lowerCase() + ")")
            .distinct()
            .collect(joining(", ")),
        label.bypassedBy().stream()
            .map(use -> use.job().label() + " (" + use.engine() + ")")
            .collect(joining(", ")));
  }
}
