package dev.wakeline.collector.sensitive;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;

import dev.wakeline.collector.labels.Label;
import dev.wakeline.collector.labels.Labels;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/**
 * Every label in the catalog, with its evidence. It holds no transaction and no word of Ranger's,
 * so it may be kept.
 *
 * @param complete false while the catalog is catching up
 */
public record Census(List<LabelView> labels, boolean complete) {
  private static final Comparator<Label> GRAVEST_FIRST =
      comparing((Label label) -> label.state() == Label.State.POSSIBLE)
          .thenComparing(Label::grade, reverseOrder())
          .thenComparing(Label::dataClass);

  /** Within a class, the places where it was found come before their copies. */
  public static Census take(Sql sql, Instant now) {
    Labels labels = new Labels(sql);
    Outflows outflows = new Outflows(sql);
    LabelViews views = new LabelViews(sql, outflows);
    record Entry(Label label, LabelView view) {}
    return new Census(
        labels.all(outflows).stream()
            .map(label -> new Entry(label, views.of(label)))
            .sorted(
                comparing(Entry::label, GRAVEST_FIRST)
                    .thenComparing(entry -> entry.view().path().size())
                    .thenComparing(entry -> entry.view().urn())
                    .thenComparing(entry -> entry.label().column()))
            .map(Entry::view)
            .toList(),
        labels.areComplete(now));
  }
}
