package dev.wakeline.collector.labels;

import com.google.common.collect.Lists;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.lineage.ColumnFlow;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sensitive values in a column, and the way by which they came. A way may be thousands long. */
public final class Arrival {
  private final LabelKey at;
  private final LabelKey start;
  private final Passage form;
  private final boolean certain;
  private final long until;
  private final @Nullable Arrival before;
  private final @Nullable ColumnFlow by;

  /** One step of a way. */
  public record Hop(LabelKey from, LabelKey to, ColumnFlow by) {}

  /** Where they were found or confirmed. */
  Arrival(LabelKey at, Passage form, long until) {
    this.at = at;
    this.start = at;
    this.form = form;
    this.certain = true;
    this.until = until;
    this.before = null;
    this.by = null;
  }

  Arrival(Arrival before, ColumnFlow by, LabelKey at, long until) {
    this.at = at;
    this.start = before.start;
    this.form = before.form.then(by.passage());
    this.certain = before.certain && !by.from().column().equals(ColumnFlow.ANY);
    this.until = until;
    this.before = before;
    this.by = by;
  }

  LabelKey at() {
    return at;
  }

  LabelKey start() {
    return start;
  }

  Passage form() {
    return form;
  }

  /** Whether each step is known from column to column. */
  public boolean certain() {
    return certain;
  }

  /** When the column was filled anew without them. */
  long until() {
    return until;
  }

  /** From the start of the way. */
  public List<Hop> hops() {
    List<Hop> back = new ArrayList<>();
    for (Arrival step = this; step.before != null && step.by != null; step = step.before) {
      back.add(new Hop(step.before.at, step.at, step.by));
    }
    return Lists.reverse(back);
  }
}
