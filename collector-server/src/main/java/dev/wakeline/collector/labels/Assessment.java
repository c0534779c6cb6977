package dev.wakeline.collector.labels;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.findings.DataClasses;
import dev.wakeline.collector.findings.Finding;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.DataClass;
import dev.wakeline.detection.Grade;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Weighs findings, decisions and what lineage brings into labels. */
final class Assessment {
  private final Supplier<List<DataClass>> classes;
  private final Map<LabelKey, Finding> findings = new HashMap<>();
  private final Rulings rulings;
  private final Map<LabelKey, Arrival> arrivals;

  Assessment(Sql sql, List<Finding> found, List<Decisions.Filed> decided, Outflows outflows) {
    ColumnNames names = outflows.names();
    this.classes = Suppliers.memoize(new DataClasses(sql)::all);
    this.rulings = new Rulings(decided, sql, names);
    for (Finding finding : found) {
      String column =
          names.today(
              new ColumnOf<>(finding.dataset(), finding.column()), finding.at().toEpochMilli());
      findings.merge(
          new LabelKey(finding.dataset(), column, finding.dataClass()),
          finding,
          BinaryOperator.maxBy(Comparator.comparing(Finding::at)));
    }
    Map<LabelKey, Passage> starts = new HashMap<>();
    Set<LabelKey> rejected = new HashSet<>();
    rulings.inherited().forEach((key, decision) -> starts.put(key, decision.form()));
    rulings.standing().forEach((key, decision) -> starts.put(key, decision.form()));
    findings.keySet().forEach(key -> starts.put(key, Passage.COPIED));
    rulings.standing().entrySet().stream()
        .filter(ruling -> !ruling.getValue().confirms())
        .forEach(ruling -> rejected.add(ruling.getKey()));
    starts.keySet().removeAll(rejected);
    rejected.removeIf(key -> !requireNonNull(rulings.standing().get(key)).stopsLineage());
    this.arrivals = Spread.from(starts, rejected, outflows);
  }

  Stream<Label> labels() {
    return Stream.of(findings, arrivals, rulings.standing(), rulings.inherited())
        .flatMap(evidence -> evidence.keySet().stream())
        .distinct()
        .sorted(LabelKey.ORDER)
        .map(this::labelOf);
  }

  private Label labelOf(LabelKey key) {
    Finding finding = findings.get(key);
    Arrival arrival = arrivals.get(key);
    Decision own = rulings.standing().get(key);
    if (own != null && arrival != null && !own.confirms() && !own.stopsLineage()) {
      // The rejection still disposes of the sample, but nobody has judged what has arrived since.
      own = null;
      finding = null;
    }
    Decision decision = own == null ? rulings.inherited().get(key) : own;
    Label.Origin origin;
    Passage form;
    if (finding != null) {
      origin = Label.Origin.SAMPLED;
      form = Passage.COPIED;
    } else if (arrival != null && (arrival.certain() || decision == null)) {
      origin = Label.Origin.LINEAGE;
      form = arrival.form();
    } else {
      origin = own == null ? Label.Origin.NAMESAKE : Label.Origin.TYPED;
      form = requireNonNull(decision).form();
    }
    Label.State state;
    if (own != null) {
      state = own.confirms() ? Label.State.CONFIRMED : Label.State.REJECTED;
    } else if (origin == Label.Origin.LINEAGE && !requireNonNull(arrival).certain()) {
      state = Label.State.POSSIBLE;
    } else {
      state = Label.State.SUSPECTED;
    }
    return new Label(
        key, gradeOf(key.dataClass()), state, origin, form, finding, arrival, decision);
  }

  /** A label outlasts the removal of its class, and then has the highest grade. */
  private Grade gradeOf(String dataClass) {
    return classes.get().stream()
        .filter(known -> known.name().equals(dataClass))
        .findFirst()
        .map(DataClass::grade)
        .orElseGet(() -> Collections.max(EnumSet.allOf(Grade.class)));
  }
}
