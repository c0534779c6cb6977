package dev.wakeline.detection;

import java.util.Set;
import java.util.function.Supplier;

/** A kind of column: how its values are made, and the classes that it truly holds. */
record Specimen(String name, Set<String> classes, Supplier<String> values) {
  static Specimen of(String name, Supplier<String> values, String... classes) {
    return new Specimen(name, Set.of(classes), values);
  }
}
