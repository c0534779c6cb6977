package dev.wakeline.collector.disclosure;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The request or message that this thread is making, and whether its reader may see sensitive
 * values. A thread that has none shows no stored text at all.
 */
public final class Viewing implements AutoCloseable {
  private static final ThreadLocal<Viewing> CURRENT = new ThreadLocal<>();

  private final Veil veil;
  private final BooleanSupplier trusted;
  private final IdentityHashMap<Passage, List<Veil.Cover>> covers = new IdentityHashMap<>();
  private boolean hidAny;

  private Viewing(Veil veil, BooleanSupplier trusted) {
    this.veil = veil;
    this.trusted = trusted;
  }

  /** It lasts until it is closed. */
  public static Viewing begin(Veil veil, BooleanSupplier trusted) {
    Viewing viewing = new Viewing(veil, trusted);
    CURRENT.set(viewing);
    return viewing;
  }

  public static Optional<Viewing> current() {
    return Optional.ofNullable(CURRENT.get());
  }

  /** Does the work, and ends. */
  public <T> T during(Supplier<T> work) {
    try {
      return work.get();
    } finally {
      close();
    }
  }

  public boolean isTrusted() {
    return trusted.getAsBoolean();
  }

  /** Whether the reader is to be told that something is hidden. */
  public boolean hidAny() {
    return hidAny;
  }

  public String withoutPartitionValues(String text) {
    String rest = veil.withoutPartitionValues(text);
    hidAny |= !rest.equals(text);
    return rest;
  }

  List<Veil.Cover> over(Passage passage) {
    return covers.computeIfAbsent(passage, veil::over);
  }

  void noteHidden() {
    hidAny = true;
  }

  @Override
  public void close() {
    CURRENT.remove();
  }
}
