package dev.wakeline.detection;

import static java.util.stream.Collectors.groupingBy;

import dev.wakeline.detection.Detector.Reading;
import dev.wakeline.detection.Numerals.Numeral;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns one column's values into counts. */
final class Tally {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(?i)\\\\N|null|none|nil|nan|n/?a|unknown|无|暂无|未知|空|未填写?|[-0_.?/ ]*|-1");
  private static final Pattern MASKED =
      Pattern.compile("[\\w@.+ -]{0,30}?(?:\\*{2}|[xX]{4}|n{4})[\\w@.+ *-]{0,40}");

  /** The matches of one class. */
  private static final class Sum {
    private final BitSet rows = new BitSet();
    private final BitSet whole = new BitSet();
    private final Set<String> distinct = new HashSet<>();
    private final Set<String> doubtful = new HashSet<>();

    void add(Sighting match) {
      rows.set(match.row());
      if (match.whole()) {
        whole.set(match.row());
      }
      distinct.add(match.text());
    }

    ColumnCounts.Matches as(String dataClass) {
      return new ColumnCounts.Matches(
          dataClass,
          rows.cardinality(),
          rows.cardinality() - whole.cardinality(),
          distinct.size(),
          doubtful.size());
    }
  }

  private final Map<String, Sum> sums = new TreeMap<>();
  private final Set<String> values = new HashSet<>();
  private final List<Peers.Member> numbers = new ArrayList<>();
  private int sampled;
  private int filled;

  void add(Reading reading) {
    int row = sampled++;
    String value = reading.folded().strip();
    if (reading.spans().isEmpty()
        && (PLACEHOLDER.matcher(value).matches() || MASKED.matcher(value).matches())) {
      return;
    }
    filled++;
    values.add(value);
    for (Span span : reading.others()) {
      Sighting match = Sighting.of(reading, row, span.start(), span.end());
      Sum sum = sumOf(span.dataClass());
      sum.add(match);
      if (span.dataClass().equals(DataClass.EMAIL) && Emails.mayBeLogIn(match.text())) {
        sum.doubtful.add(match.text());
      }
    }
    for (Numeral number : reading.numerals()) {
      numbers.add(Peers.Member.of(reading, row, number));
    }
  }

  ColumnCounts counts() {
    for (List<Peers.Member> peers : Peers.among(numbers)) {
      int all = textsOf(peers).size();
      peers.stream()
          .filter(peer -> peer.kind() != null)
          .collect(groupingBy(Peers.Member::kind))
          .forEach((kind, passing) -> addUnlessByChance(kind, passing, all));
    }
    return new ColumnCounts(
        sampled,
        filled,
        values.size(),
        sums.entrySet().stream().map(sum -> sum.getValue().as(sum.getKey())).toList());
  }

  private void addUnlessByChance(NumberClass kind, List<Peers.Member> passing, int all) {
    List<String> passed = textsOf(passing);
    if (passed.size() >= kind.leastShare() * all) {
      Sum sum = sumOf(kind.name());
      passing.forEach(number -> sum.add(number.sighting()));
      if (kind.isInDoubt(passed, all - passed.size())) {
        sum.doubtful.addAll(passed);
      }
    }
  }

  private static List<String> textsOf(List<Peers.Member> numbers) {
    return numbers.stream().map(number -> number.sighting().text()).distinct().toList();
  }

  private Sum sumOf(String dataClass) {
    return sums.computeIfAbsent(dataClass, any -> new Sum());
  }
}
