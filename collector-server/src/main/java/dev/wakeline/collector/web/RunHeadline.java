package dev.wakeline.collector.web;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.RunView;
import java.util.List;
import java.util.stream.Stream;

/** What a run set out to do, for a list too narrow for its statement. It tells no outcome. */
final class RunHeadline {
  private RunHeadline() {}

  static String of(ShownRun run) {
    RunView facts = run.facts();
    List<RunView.OutputView> written =
        facts.outputs().stream().filter(ShownRun::writesRows).toList();
    if (!written.isEmpty()) {
      return Say.text("Write to {0}", firstOf(written.stream().map(RunView.OutputView::urn)));
    } else if (!facts.outputs().isEmpty()) {
      return Say.text(
          "Change to {0}", firstOf(facts.outputs().stream().map(RunView.OutputView::urn)));
    }
    List<Urn> read =
        facts.inputs().stream()
            .filter(input -> !input.throughView())
            .map(RunView.InputView::urn)
            .toList();
    return read.isEmpty() ? run.summary() : Say.text("Read of {0}", firstOf(read.stream()));
  }

  private static String firstOf(Stream<Urn> datasets) {
    List<Urn> all = datasets.distinct().toList();
    return Words.some(List.of(shortName(all.get(0))), all.size());
  }

  /** The end of a path tells more than its start. */
  private static String shortName(Urn dataset) {
    String name = dataset.name();
    int last = name.lastIndexOf('/');
    return dataset.isPath() && last > 0 ? "…" + name.substring(last) : name;
  }
}
