package dev.wakeline.mrhistory;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.polling.Troubles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the folders that one poll lists. The history server files jobs under YYYY/MM/DD/serial.
 * Of those, a poll lists what has changed in the days since the last one, and a stretch of the rest
 * in turn, for late files. It lists all other folders each time.
 */
final class FolderWalk {
  private static final Pattern DAY = Pattern.compile("/(\\d{4}/\\d\\d/\\d\\d)$");
  private static final int MAX_DEPTH = 8;
  private static final int MAX_REVISITS = 1_000;
  private static final int SWEEP_DAYS = 10;
  private static final int SWEEP_ENTRIES = 10_000;

  /** A folder's day is in the history server's time zone, and is that of the job's end. */
  private static final Duration DAY_MARGIN = Duration.ofDays(2);

  private static final Duration CLOCK_MARGIN = Duration.ofHours(1);

  /** Where a folder's time changes when a file comes. In object stores it does not. */
  private static final Set<String> DATE_THEIR_FOLDERS =
      Set.of("hdfs", "webhdfs", "swebhdfs", "viewfs", "file");

  /**
   * How far the walks have come.
   *
   * @param polledAt the start of the last walk that came to its end
   * @param sweptTo the last folder that was listed in turn; null to begin with the newest
   * @param revisits the folders whose jobs are not all done with
   */
  record Position(long polledAt, @Nullable String sweptTo, List<String> revisits) {
    static final Position START = new Position(0, null, List.of());
  }

  /** Takes the entries of a folder, and returns whether it is done with them. */
  interface Reader {
    boolean read(List<FileStatus> entries) throws IOException, InterruptedException;
  }

  /** The file system fails, so that there is no use in going on. */
  static final class Unlisted extends IOException {
    private Unlisted(String message, @Nullable Exception cause) {
      super(message, cause);
    }

    @Override
    public String getMessage() {
      return String.valueOf(super.getMessage());
    }
  }

  private final FileSystem files;
  private final Position last;
  private final Instant now;
  private final Reader reader;
  private final Troubles troubles;
  private final Map<String, List<FileStatus>> subfolders = new HashMap<>();
  private final Set<String> missing = new HashSet<>();
  private final NavigableSet<String> days = new TreeSet<>();
  private final List<String> revisits = new ArrayList<>();
  private long entriesListed;

  FolderWalk(FileSystem files, Position last, Instant now, Reader reader, Troubles troubles) {
    this.files = files;
    this.last = last;
    this.now = now;
    this.reader = reader;
    this.troubles = troubles;
  }

  Position walk(List<Path> roots) throws IOException, InterruptedException {
    List<String> names = roots.stream().map(FolderWalk::name).toList();
    for (String root : names) {
      findDays(root, 0);
    }
    if (missing.containsAll(names)) {
      throw new Unlisted(
          "There is no "
              + String.join(" and no ", names)
              + " in "
              + files.getUri()
              + ". Give the folder that holds mapreduce.jobhistory.done-dir.",
          null);
    }
    for (String folder : last.revisits()) {
      findDays(folder, 0);
    }
    readRecentDays();
    String sweptTo = sweep();
    return revisits.size() > MAX_REVISITS
        ? last
        : new Position(now.toEpochMilli(), sweptTo, revisits);
  }

  private void findDays(String folder, int depth) throws IOException, InterruptedException {
    if (DAY.matcher(folder).find() && depth > 0) {
      days.add(folder);
    } else if (depth < MAX_DEPTH) {
      for (FileStatus child : visit(folder)) {
        findDays(name(child.getPath()), depth + 1);
      }
    }
  }

  private void readRecentDays() throws IOException, InterruptedException {
    Instant polledAt = Instant.ofEpochMilli(last.polledAt());
    String firstDay =
        LocalDate.ofInstant(polledAt.minus(DAY_MARGIN), ZoneOffset.UTC)
            .toString()
            .replace('-', '/');
    long changedSince =
        DATE_THEIR_FOLDERS.contains(files.getUri().getScheme())
            ? polledAt.minus(CLOCK_MARGIN).toEpochMilli()
            : Long.MIN_VALUE;
    for (String day : days) {
      if (day.substring(day.length() - firstDay.length()).compareTo(firstDay) >= 0) {
        for (FileStatus serial : visit(day)) {
          if (serial.getModificationTime() >= changedSince) {
            visit(name(serial.getPath()));
          }
        }
      }
    }
  }

  /** Goes on, towards the oldest, from where the last one stopped. Returns where this one does. */
  private @Nullable String sweep() throws IOException, InterruptedException {
    String sweptTo = last.sweptTo();
    long lastEntry = entriesListed + SWEEP_ENTRIES;
    int daysLeft = SWEEP_DAYS;
    for (String day : (sweptTo == null ? days : days.headSet(sweptTo, false)).descendingSet()) {
      if (!subfolders.containsKey(day) && daysLeft-- == 0) {
        return sweptTo;
      }
      List<String> serials =
          visit(day).stream()
              .map(serial -> name(serial.getPath()))
              .sorted(Comparator.reverseOrder())
              .toList();
      for (String serial : serials) {
        if (sweptTo == null || serial.compareTo(sweptTo) < 0) {
          visit(serial);
          sweptTo = serial;
          if (entriesListed >= lastEntry) {
            return sweptTo;
          }
        }
      }
      sweptTo = day;
    }
    return null;
  }

  /** Has the folder's jobs read, once in a poll, and returns its folders. */
  private List<FileStatus> visit(String folder) throws IOException, InterruptedException {
    List<FileStatus> known = subfolders.get(folder);
    if (known != null) {
      return known;
    }
    List<FileStatus> entries = list(folder);
    entriesListed += entries.size();
    if (!reader.read(entries)) {
      revisits.add(folder);
    }
    // Jobs move from done_intermediate to done, so in this order none slips between the two.
    List<FileStatus> folders =
        entries.stream()
            .filter(entry -> entry.isDirectory() && !entry.getPath().getName().startsWith("."))
            .sorted(
                Comparator.comparing(entry -> !entry.getPath().getName().contains("intermediate")))
            .toList();
    subfolders.put(folder, folders);
    return folders;
  }

  private List<FileStatus> list(String folder) throws Unlisted {
    try {
      return List.of(files.listStatus(new Path(folder)));
    } catch (FileNotFoundException cleanedUp) {
      missing.add(folder);
    } catch (AccessControlException | AccessDeniedException e) {
      troubles.add("Cannot list " + folder + ": " + firstLine(e));
      revisits.add(folder);
    } catch (IOException e) {
      throw new Unlisted(
          "Cannot list " + folder + " in " + files.getUri() + ": " + firstLine(e), e);
    }
    return List.of();
  }

  private static String firstLine(IOException failure) {
    return Redaction.message(String.valueOf(failure.getMessage())).lines().findFirst().orElse("");
  }

  private static String name(Path folder) {
    return folder.toUri().getPath();
  }
}
