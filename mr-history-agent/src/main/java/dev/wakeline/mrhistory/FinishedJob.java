package dev.wakeline.mrhistory;

import static java.util.Objects.requireNonNull;

import dev.wakeline.emitter.mapreduce.JobConfiguration;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/**
 * All that a job's files hold.
 *
 * @param configuration null if it is missing or cannot be used
 * @param shortfalls what is wrong with the files
 */
record FinishedJob(
    JobFiles files, JobLog log, @Nullable JobConfiguration configuration, List<String> shortfalls) {
  private static final long MAX_HISTORY_BYTES = 4L << 30;

  /** Empty if the files have moved since they were listed. */
  static Optional<FinishedJob> read(FileSystem fileSystem, JobFiles files) throws IOException {
    try {
      JobLog log = readLog(fileSystem, files);
      List<String> shortfalls = new ArrayList<>(log.shortfall().stream().toList());
      JobConfiguration configuration = null;
      try (InputStream xml = fileSystem.open(files.configurationPath())) {
        configuration = ConfigurationFile.read(xml);
      } catch (ConfigurationFile.Unusable e) {
        shortfalls.add(e.reason());
      } catch (FileNotFoundException e) {
        // The history server moves the history file first.
        fileSystem.getFileStatus(files.history().getPath());
        shortfalls.add("Its configuration file is missing.");
      }
      return Optional.of(new FinishedJob(files, log, configuration, shortfalls));
    } catch (UncheckedIOException e) {
      return movedOrThrow(fileSystem, files, requireNonNull(e.getCause()));
    } catch (IOException e) {
      return movedOrThrow(fileSystem, files, e);
    }
  }

  private static JobLog readLog(FileSystem fileSystem, JobFiles files) throws IOException {
    if (files.history().getLen() > MAX_HISTORY_BYTES) {
      return JobLog.unread("Its history file is over the limit of 4 GiB.");
    }
    try (InputStream history = fileSystem.open(files.history().getPath())) {
      return JobLog.read(history);
    }
  }

  private static Optional<FinishedJob> movedOrThrow(
      FileSystem fileSystem, JobFiles files, IOException failure) throws IOException {
    if (fileSystem.exists(files.history().getPath())) {
      throw failure;
    }
    return Optional.empty();
  }

  Optional<Outcome> outcome() {
    return log.outcome().or(files::outcome);
  }
}
