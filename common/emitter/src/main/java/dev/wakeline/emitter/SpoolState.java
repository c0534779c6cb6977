package dev.wakeline.emitter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one destination's folder of a spool holds. Reading it changes nothing. */
public final class SpoolState {
  private static final int MAX_EXPLANATIONS = 20;

  private final Path folder;
  private final Optional<URI> destination;
  private final List<String> explanations = new ArrayList<>();
  private final int setAsideFiles;
  private int files;
  private long events;
  private long bytes;
  private long unreportedLosses;
  private @Nullable Instant oldest;

  private SpoolState(SpoolFolder spoolFolder) throws IOException {
    folder = spoolFolder.path;
    destination = spoolFolder.destination();
    for (SpoolFile file : spoolFolder.files()) {
      if (file.isBatch()) {
        files++;
        events += file.events();
        bytes += file.size();
        oldest = oldest == null ? Instant.ofEpochMilli(file.createdAt) : oldest;
      } else if (file.type == SpoolFile.Type.LOST) {
        unreportedLosses += file.events();
      }
    }
    List<SpoolFile> setAside = spoolFolder.setAsideFiles();
    setAsideFiles = setAside.size();
    for (SpoolFile file :
        setAside.subList(Math.max(0, setAsideFiles - MAX_EXPLANATIONS), setAsideFiles)) {
      Path explanation = SpoolFolder.explanationOf(file);
      if (Files.isRegularFile(explanation, NOFOLLOW_LINKS)) {
        explanations.add(new String(Files.readAllBytes(explanation), UTF_8).trim());
      }
    }
  }

  /** Reads a spool's root, or one folder of it. A spool that does not exist yet has no folders. */
  public static List<SpoolState> read(Path directory) throws IOException {
    List<SpoolState> states = new ArrayList<>();
    if (!Files.notExists(directory)) {
      for (SpoolFolder folder : SpoolFolder.under(directory)) {
        states.add(new SpoolState(folder));
      }
    }
    return states;
  }

  public Path folder() {
    return folder;
  }

  /** Absent for events captured while the URL was malformed. */
  public Optional<URI> destination() {
    return destination;
  }

  /**
   * The batches that wait to be sent. {@link #events}, {@link #bytes} and {@link #oldest} are
   * theirs.
   */
  public int files() {
    return files;
  }

  public long events() {
    return events;
  }

  public long bytes() {
    return bytes;
  }

  public Optional<Instant> oldest() {
    return Optional.ofNullable(oldest);
  }

  public int setAsideFiles() {
    return setAsideFiles;
  }

  /** The different reasons why the latest batches were set aside. */
  public List<String> setAsideReasons() {
    return explanations.stream().distinct().collect(Collectors.toList());
  }

  /** Events that were dropped, of which the collector has not been told yet. */
  public long unreportedLosses() {
    return unreportedLosses;
  }
}
