package dev.wakeline.mrhistory;

import dev.wakeline.polling.Round;
import dev.wakeline.polling.Troubles;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** One poll: reports each job that is new, or whose files have changed since they fell short. */
final class HistoryPoll {
  private static final int JOBS_PER_COMMIT = 500;
  private static final Duration TIME_PER_COMMIT = Duration.ofSeconds(5);

  /** All that is kept between polls. */
  record Checkpoint(FolderWalk.Position position, ReportedJobs.Saved jobs) {}

  private final Round round;
  private final FileSystem files;
  private final Instant now;
  private final Consumer<String> log;
  private final FolderWalk.Position start;
  private final ReportedJobs reported;
  private final Troubles troubles = new Troubles();
  private int uncommitted;
  private long committedAtNanos = System.nanoTime();

  HistoryPoll(Round round, FileSystem files, Instant now, Consumer<String> log) throws IOException {
    Checkpoint last =
        round
            .checkpoint(Checkpoint.class)
            .orElse(new Checkpoint(FolderWalk.Position.START, ReportedJobs.Saved.NONE));
    this.round = round;
    this.files = files;
    this.now = now;
    this.log = log;
    this.start = last.position();
    this.reported = new ReportedJobs(last.jobs());
  }

  void read(List<Path> roots) throws IOException, InterruptedException {
    FolderWalk.Position position = start;
    try {
      position = new FolderWalk(files, start, now, this::readFolder, troubles).walk(roots);
      if (troubles.isEmpty()) {
        reported.forgetOldest(now);
      }
    } catch (FolderWalk.Unlisted e) {
      troubles.add(e.getMessage());
    }
    commit(position);
    troubles.throwIfAny();
  }

  private boolean readFolder(List<FileStatus> entries) throws IOException, InterruptedException {
    boolean done = true;
    for (JobFiles job : JobFiles.among(entries)) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (reported.isNews(job) && !report(job)) {
        done = false;
      }
      done &= !reported.mayYetBeCompleted(job.id(), now);
    }
    return done;
  }

  /** Returns false if the job has to be tried again here. */
  private boolean report(JobFiles job) throws IOException {
    Optional<FinishedJob> read;
    List<SpecificRecord> events;
    try {
      read = FinishedJob.read(files, job);
      events = read.map(JobEvents::of).orElse(List.of());
    } catch (RuntimeException | StackOverflowError e) {
      // Its message may quote the files.
      troubles.add("Cannot make sense of " + job.id() + ": " + e.getClass().getName());
      return false;
    } catch (IOException e) {
      troubles.add("Cannot read the files of " + job.id() + ": " + job.describe(e));
      return false;
    }
    if (read.isEmpty()) {
      return false;
    }
    for (SpecificRecord event : events) {
      round.emit(event);
    }
    List<String> shortfalls = read.get().shortfalls();
    if (shortfalls.isEmpty()) {
      reported.addWhole(job);
    } else {
      reported.addPartial(job, now);
      log.accept(job.id() + " is reported in part. " + String.join(" ", shortfalls));
    }
    if (++uncommitted == JOBS_PER_COMMIT
        || System.nanoTime() - committedAtNanos > TIME_PER_COMMIT.toNanos()) {
      commit(start);
    }
    return true;
  }

  private void commit(FolderWalk.Position position) throws IOException {
    round.commit(new Checkpoint(position, reported.save()));
    uncommitted = 0;
    committedAtNanos = System.nanoTime();
  }
}
