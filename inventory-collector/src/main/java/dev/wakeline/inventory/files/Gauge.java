package dev.wakeline.inventory.files;

import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.PartSize;
import dev.wakeline.inventory.files.footers.Footer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts a part's rows from its footers, where that gives what count(*) would. */
final class Gauge {
  static final String IN_PROGRESS = "a write is in progress";

  private static final Set<String> COUNTABLE = Set.of(Footer.ORC, Footer.PARQUET);

  /** With any other, such as HBase's, an empty folder does not mean an empty table. */
  private static final Set<String> IN_FILES =
      Set.of(Footer.ORC, Footer.PARQUET, "avro", "text", "csv", "json", "rcfile", "sequencefile");

  private final Shift shift;
  private final String subject;
  private final Optional<String> format;
  private final Optional<TableLog> log;

  Gauge(Shift shift, FileErrand errand, Optional<TableLog> log) {
    this.shift = shift;
    this.subject = errand.getSubject();
    this.format = errand.getFormat().map(name -> name.toLowerCase(Locale.ROOT));
    this.log = log;
  }

  static PartSize unsized(String name, String why) {
    return new PartSize(name, null, null, null, null, why);
  }

  static PartSize missing(String name) {
    return new PartSize(name, 0L, 0L, null, null, "its folder does not exist");
  }

  PartSize measure(String name, Pile pile, @Nullable PartSize known)
      throws Outage, InterruptedException {
    if (log.isPresent()) {
      return pile.uncounted(name, log.get().doubt);
    } else if (known != null && known.getRows().isPresent() && pile.isAsIn(known)) {
      return known;
    }
    Optional<String> doubt = pile.doubt().or(() -> doubtOfFormat(pile));
    if (pile.awaitsFiles(shift.clock().instant()) || doubt.isPresent()) {
      return pile.uncounted(name, doubt.orElse(IN_PROGRESS));
    }
    try {
      return count(name, pile);
    } catch (Unreadable why) {
      shift.tell(name.isEmpty() ? subject : subject + " " + name, why.reason());
      return pile.uncounted(name, why.reason());
    }
  }

  /** No engine reads a note that lies beside the partitions. */
  PartSize measureStrays(String name, Pile strays) {
    if (log.isEmpty()
        && strays.doubt().isEmpty()
        && strays.files().stream().allMatch(file -> file.length() == 0 || file.isNote())) {
      return strays.counted(name, 0);
    }
    return strays.uncounted(
        name, log.map(kind -> kind.doubt).orElse("some of its data lies outside any partition"));
  }

  private Optional<String> doubtOfFormat(Pile pile) {
    boolean empty = pile.files().stream().allMatch(file -> file.length() == 0);
    return format
        .filter(name -> !(empty ? IN_FILES : COUNTABLE).contains(name))
        .map(Gauge::holdsNoCount);
  }

  private static String holdsNoCount(@Nullable String format) {
    return (format == null ? "its" : format) + " files hold no count of their rows";
  }

  private PartSize count(String name, Pile pile) throws Unreadable, Outage, InterruptedException {
    String expected = format.orElse(null);
    long rows = 0;
    for (Entry file : pile.files()) {
      if (shift.end().hasPassed()) {
        throw new Unreadable("the source's time-out came before all its footers were read");
      } else if (file.length() == 0) {
        if (pile.store().isStillOpen(file)) {
          return pile.uncounted(name, file.label() + " is still being written");
        }
        continue;
      }
      Footer footer = pile.store().footer(file);
      if (expected != null && !expected.equals(footer.format())) {
        return pile.uncounted(name, file.label() + " is no " + expected + " file");
      } else if (footer.rows().isEmpty()) {
        return pile.uncounted(name, holdsNoCount(footer.format()));
      }
      expected = footer.format();
      rows += footer.rows().getAsLong();
      if (rows < 0) {
        throw new Unreadable("its footers state more rows than there can be");
      }
    }
    return pile.counted(name, rows);
  }
}
