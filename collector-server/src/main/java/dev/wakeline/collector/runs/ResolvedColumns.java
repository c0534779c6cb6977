package dev.wakeline.collector.runs;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The column lineage of one resolved run. Nothing is worked out until it is asked for. */
public final class ResolvedColumns {
  private final ReportedRun run;
  private final TemporaryTables.Trace trace;
  private final JoinTracer joins;
  private final Supplier<Derivations> upToViews;
  private final Supplier<Derivations> throughViews;

  ResolvedColumns(
      ReportedRun run,
      TemporaryTables.Trace trace,
      Function<TemporaryTables.Feed, List<Target>> targets) {
    this.run = run;
    this.trace = trace;
    this.joins = new JoinTracer(trace, targets);
    this.upToViews =
        Suppliers.memoize(() -> new Derivations(trace, targets, Derivations.Views.ARE_SOURCES));
    this.throughViews =
        Suppliers.memoize(
            () -> new Derivations(trace, targets, Derivations.Views.ARE_SEEN_THROUGH));
  }

  /** With a view that the statement reads as a source like any table. */
  public Derivation<Target> of(Write write) {
    return arriving(write, upToViews.get().ofOutput(run, write.output()));
  }

  public Derivation<Target> of(ResolvedRun.View view) {
    return upToViews.get().ofStage(run, view.input());
  }

  /** None unless the run succeeded. Those that filled its temporary tables have their own. */
  public List<Join<DatasetId>> joins() {
    return joins.joinsOf(run);
  }

  /** The runs whose rows reach this one through temporary tables. */
  public List<RunKey> temporaryFills() {
    return trace.contents().values().stream()
        .flatMap(contents -> contents.fills().stream())
        .map(fill -> fill.run().key())
        .distinct()
        .toList();
  }

  Derivation<Target> throughViews(Write write) {
    return arriving(write, throughViews.get().ofOutput(run, write.output()));
  }

  /** Whether files are read by name or by position depends on their format and their reader. */
  private static Derivation<Target> arriving(Write write, Derivation<Target> written) {
    return write.route() == Write.Route.DIRECT
        ? written
        : Derivation.unknown(
            written.tables(), "It got the run's files, which does not tell which column is which.");
  }
}
