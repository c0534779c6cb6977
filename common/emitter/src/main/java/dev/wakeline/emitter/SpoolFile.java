package dev.wakeline.emitter;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.wakeline.events.BatchFormat;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file of the spool. Its name, {@code <time>_<source>_<first>_<last>[_<claimed at>].<type>}, says
 * all that another process needs to send it or to report its loss, so there is no index.
 */
final class SpoolFile {
  enum Type {
    EVENTS("avro"),
    /** Loss events. The caps spare these. */
    REPORT("report"),
    /** Events captured while wakeline.cluster was malformed. */
    NO_CLUSTER("nocluster"),
    TEMPORARY("tmp"),
    /** An empty note that the range is lost. It needs no space, so it works on a full disk. */
    LOST("lost");

    final String extension;

    Type(String extension) {
      this.extension = extension;
    }
  }

  static final Comparator<SpoolFile> OLDEST_FIRST =
      Comparator.<SpoolFile>comparingLong(file -> file.createdAt)
          .thenComparingLong(file -> file.first);

  private static final String NUMBER = "([1-9][0-9]{0,17})";
  private static final Pattern NAME =
      Pattern.compile(
          NUMBER
              + "_([0-9a-f-]{36})_"
              + NUMBER
              + "_"
              + NUMBER
              + "(?:_"
              + NUMBER
              + ")?(?:\\.([A-Z_]+))?\\.([a-z]+)");

  final Path directory;
  final long createdAt;
  final String sourceId;
  final long first;
  final long last;
  final Type type;

  /** The name of a note's reason. */
  private final @Nullable String reason;

  /** Zero when nobody has claimed the file. */
  private final long claimedAt;

  private SpoolFile(
      Path directory,
      long createdAt,
      String sourceId,
      long first,
      long last,
      Type type,
      @Nullable String reason,
      long claimedAt) {
    this.directory = directory;
    this.createdAt = createdAt;
    this.sourceId = sourceId;
    this.first = first;
    this.last = last;
    this.type = type;
    this.reason = reason;
    this.claimedAt = claimedAt;
  }

  static SpoolFile of(Path directory, Batch batch) {
    long now = System.currentTimeMillis();
    return new SpoolFile(
        directory, now, batch.sourceId, batch.first, batch.last, batch.type, null, 0);
  }

  static SpoolFile note(Path directory, LostRange range) {
    long now = System.currentTimeMillis();
    return new SpoolFile(
        directory, now, range.sourceId, range.first, range.last, Type.LOST, range.reason.name(), 0);
  }

  /** Our files in that directory, oldest first. Whatever else lies there is left alone. */
  static List<SpoolFile> list(Path directory) throws IOException {
    List<SpoolFile> files = new ArrayList<>();
    if (!Files.isDirectory(directory, NOFOLLOW_LINKS)) {
      return files;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
      for (Path entry : entries) {
        Matcher name = NAME.matcher(entry.getFileName().toString());
        if (name.matches()) {
          for (Type type : Type.values()) {
            if (type.extension.equals(name.group(7))) {
              files.add(parse(directory, name, type));
            }
          }
        }
      }
    }
    files.sort(OLDEST_FIRST);
    return files;
  }

  private static SpoolFile parse(Path directory, Matcher name, Type type) {
    return new SpoolFile(
        directory,
        Long.parseLong(name.group(1)),
        // A full spool has tens of thousands of files from a few sources.
        name.group(2).intern(),
        Long.parseLong(name.group(3)),
        Long.parseLong(name.group(4)),
        type,
        name.group(6),
        name.group(5) == null ? 0 : Long.parseLong(name.group(5)));
  }

  Path path() {
    return directory.resolve(
        createdAt
            + "_"
            + sourceId
            + "_"
            + first
            + "_"
            + last
            + (claimedAt == 0 ? "" : "_" + claimedAt)
            + (reason == null ? "" : "." + reason)
            + "."
            + type.extension);
  }

  boolean isBatch() {
    return type != Type.LOST && type != Type.TEMPORARY;
  }

  long events() {
    return last - first + 1;
  }

  /** A claim from the future lapses too, since clocks get set back. */
  boolean isFree(long claimMillis) {
    return claimedAt == 0 || Math.abs(System.currentTimeMillis() - claimedAt) >= claimMillis;
  }

  LostRange range(LostRange.Reason why) {
    return new LostRange(sourceId, first, last, why);
  }

  LostRange notedRange() {
    return range(LostRange.Reason.named(String.valueOf(reason)));
  }

  SpoolFile temporary() {
    return new SpoolFile(directory, createdAt, sourceId, first, last, Type.TEMPORARY, null, 0);
  }

  /** Takes the file for this process; nothing if another was faster. */
  Optional<SpoolFile> claim() throws IOException {
    long now = System.currentTimeMillis();
    return rename(new SpoolFile(directory, createdAt, sourceId, first, last, type, reason, now));
  }

  void release() throws IOException {
    moveTo(directory);
  }

  /** Moves the file, without its claim. */
  Optional<SpoolFile> moveTo(Path other) throws IOException {
    return rename(new SpoolFile(other, createdAt, sourceId, first, last, type, reason, 0));
  }

  /** Turns the file into the note of its own loss, in one step. False if another took it first. */
  boolean drop(LostRange.Reason why) throws IOException {
    Optional<SpoolFile> note =
        rename(
            new SpoolFile(directory, createdAt, sourceId, first, last, Type.LOST, why.name(), 0));
    if (note.isPresent()) {
      try {
        Files.write(
            note.get().path(), new byte[0], StandardOpenOption.TRUNCATE_EXISTING, NOFOLLOW_LINKS);
      } catch (NoSuchFileException e) {
        // Another process is reporting it already, and will delete it.
      }
    }
    return note.isPresent();
  }

  /** Zero if the file is gone. */
  long size() throws IOException {
    try {
      return Files.readAttributes(path(), BasicFileAttributes.class, NOFOLLOW_LINKS).size();
    } catch (NoSuchFileException e) {
      return 0;
    }
  }

  /**
   * Nothing unless it is a plain file of a batch's size: a link must not make us send its target.
   */
  Optional<byte[]> read() throws IOException {
    BasicFileAttributes file =
        Files.readAttributes(path(), BasicFileAttributes.class, NOFOLLOW_LINKS);
    if (!file.isRegularFile() || file.size() > BatchFormat.MAX_BATCH_BYTES) {
      return Optional.empty();
    }
    byte[] bytes = new byte[(int) file.size()];
    try (DataInputStream in = new DataInputStream(Files.newInputStream(path(), NOFOLLOW_LINKS))) {
      in.readFully(bytes);
    }
    return Optional.of(bytes);
  }

  void delete() throws IOException {
    Files.deleteIfExists(path());
  }

  private Optional<SpoolFile> rename(SpoolFile target) throws IOException {
    try {
      Files.move(path(), target.path(), StandardCopyOption.ATOMIC_MOVE);
      return Optional.of(target);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }
}
