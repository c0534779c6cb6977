package dev.wakeline.hive;

import dev.wakeline.emitter.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets the other extractors go on when one breaks, and keeps the reasons for the event. */
final class Shortfalls {
  private final List<String> reasons = new ArrayList<>();

  /** Returns null if the extractor throws. {@code task} completes "Could not ...". */
  <T> @Nullable T call(String task, Supplier<T> extractor) {
    try {
      return extractor.get();
    } catch (Throwable failure) {
      Guard.report(task, failure);
      add("Could not " + task + ": " + Guard.describe(failure));
      return null;
    }
  }

  void add(String reason) {
    reasons.add(reason);
  }

  List<String> reasons() {
    return new ArrayList<>(reasons);
  }
}
