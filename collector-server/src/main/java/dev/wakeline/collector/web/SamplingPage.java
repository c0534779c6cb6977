package dev.wakeline.collector.web;

import dev.wakeline.collector.findings.Progress;
import dev.wakeline.collector.findings.SamplingPatterns;
import dev.wakeline.collector.findings.SamplingState;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The patterns that are sampled, and where their tables stand.
 *
 * @param kept null, as is {@code progress}, while the first report is being made
 */
record SamplingPage(
    Status status,
    List<SamplingPatterns.Entry> patterns,
    @Nullable Kept<?> kept,
    Progress.@Nullable Report progress,
    Parameters asked,
    @Nullable String refusal) {
  static final String PATH = "/sensitive/sampling";
  static final String TURN_OFF = PATH + "/off";

  static SamplingPage read(
      Optional<Kept<Progress>> progress, Parameters asked, Sql sql, @Nullable String refusal) {
    return new SamplingPage(
        Status.read(sql),
        new SamplingPatterns(sql).all(),
        progress.orElse(null),
        progress.map(kept -> kept.value().report(asked)).orElse(null),
        asked,
        refusal);
  }

  String typed(String field, String otherwise) {
    return asked.optional(field).orElse(otherwise);
  }

  List<Tab> filters(Progress.Report report) {
    return List.of(
        filter(Say.text("All"), report.covered(), null),
        filter(Say.text("Sampled"), report.sampled(), SamplingState.SAMPLED),
        filter(Say.text("Waiting||for a sample"), report.waiting(), SamplingState.WAITING),
        filter(Say.text("Failed||a sample"), report.failed(), SamplingState.FAILED),
        filter(Say.text("No partition known"), report.noPartition(), SamplingState.NO_PARTITION));
  }

  private Tab filter(String label, int count, @Nullable SamplingState state) {
    String name = state == null ? null : state.lowerCase();
    return new Tab(
        label + " " + Words.number(count),
        Href.to(PATH).with("state", name),
        asked.optional("state").equals(Optional.ofNullable(name)));
  }

  Pager pager(Progress.Report report) {
    return Pager.of(
        Href.keeping(PATH, asked, "state", "limit"),
        "cursor",
        Paging.from(asked),
        new Page<>(report.items(), report.next()));
  }
}
