package dev.wakeline.collector.unused;

import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A verdict with its reason, which is worded only if it is shown. */
record Judgement(Verdict verdict, Supplier<String> reason) {
  /**
   * Makes each table as alive as the liveliest that is made from it. So a chain is dead only if all
   * of it is, and a cycle does not keep itself alive.
   *
   * @param passesOn what the second, a consumer, makes of the first, its source
   */
  static <T> void spread(
      Map<T, Judgement> judgements,
      SetMultimap<T, T> sourcesOf,
      BiFunction<T, T, Judgement> passesOn) {
    Deque<T> risen = new ArrayDeque<>(sourcesOf.keySet());
    while (!risen.isEmpty()) {
      T consumer = risen.remove();
      for (T source : sourcesOf.get(consumer)) {
        Judgement own = judgements.get(source);
        if (own != null && own.verdict() != Verdict.USED && judgements.containsKey(consumer)) {
          Judgement passed = passesOn.apply(source, consumer);
          if (passed.verdict().compareTo(own.verdict()) > 0) {
            judgements.put(source, passed);
            risen.add(source);
          }
        }
      }
    }
  }
}
