package dev.wakeline.mrhistory;

import dev.wakeline.emitter.mapreduce.JobCounters;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.counters.Limits;
import org.apache.hadoop.mapreduce.jobhistory.EventReader;
import org.apache.hadoop.mapreduce.jobhistory.HistoryEvent;
import org.apache.hadoop.mapreduce.jobhistory.JhCounter;
import org.apache.hadoop.mapreduce.jobhistory.JhCounterGroup;
import org.apache.hadoop.mapreduce.jobhistory.JhCounters;
import org.apache.hadoop.mapreduce.jobhistory.JobFinishedEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobInitedEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobQueueChangeEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobSubmittedEvent;
import org.apache.hadoop.mapreduce.jobhistory.JobUnsuccessfulCompletionEvent;
import org.apache.hadoop.mapreduce.jobhistory.MapAttemptFinishedEvent;
import org.apache.hadoop.mapreduce.jobhistory.ReduceAttemptFinishedEvent;
import org.apache.hadoop.mapreduce.jobhistory.TaskAttemptStartedEvent;
import org.apache.hadoop.mapreduce.jobhistory.TaskAttemptUnsuccessfulCompletionEvent;
import org.jspecify.annotations.Nullable;

/**
 * What a .jhist file tells, in either format. Its events are summed as they come, since Hadoop's
 * own summary keeps every attempt's counters in memory.
 */
final class JobLog {
  /** The header has some 10 KB. Hadoop reads it in a time that grows with its square. */
  private static final int MAX_HEADER_BYTES = 256 << 10;

  private static final int MAX_EVENT_BYTES = 16 << 20;
  private static final int MAX_ITEMS = 100_000;
  private static final int MAX_RUNNING = 500_000;

  static {
    // The job's cluster may have allowed more than the default of 120.
    Configuration limits = new Configuration(false);
    limits.setInt(MRJobConfig.COUNTERS_MAX_KEY, MAX_ITEMS);
    limits.setInt(MRJobConfig.COUNTER_GROUPS_MAX_KEY, MAX_ITEMS);
    Limits.init(limits);
  }

  private final Map<TaskAttemptID, Long> running = new HashMap<>();
  private final Map<TaskType, Long> attemptMillis = new EnumMap<>(TaskType.class);
  private final JobCounters ofAttempts = new JobCounters();
  private @Nullable JobCounters ofJob;
  private @Nullable JobSubmittedEvent submission;
  private @Nullable String queue;
  private @Nullable Integer reduces;
  private @Nullable Outcome outcome;
  private String diagnostics = "";
  private String lastTaskError = "";
  private @Nullable String shortfall;

  private JobLog() {}

  /** Avro allocates whatever length a damaged file states. It reads these limits only once. */
  static void limitAvro() {
    System.setProperty("org.apache.avro.limits.string.maxLength", "" + MAX_EVENT_BYTES);
    System.setProperty("org.apache.avro.limits.bytes.maxLength", "" + MAX_EVENT_BYTES);
    System.setProperty("org.apache.avro.limits.collectionItems.maxLength", "" + MAX_ITEMS);
  }

  static JobLog unread(String why) {
    JobLog log = new JobLog();
    log.shortfall = why;
    return log;
  }

  /** Keeps what comes before any damage. Only a failure of the stream itself is thrown. */
  static JobLog read(InputStream file) {
    JobLog log = new JobLog();
    LimitedInput limited = new LimitedInput(file, MAX_HEADER_BYTES);
    boolean pastHeader = false;
    try {
      EventReader events = new EventReader(new DataInputStream(new BufferedInputStream(limited)));
      pastHeader = true;
      limited.renew(MAX_EVENT_BYTES);
      for (HistoryEvent event = events.getNextEvent();
          event != null;
          event = events.getNextEvent()) {
        log.add(event);
        limited.renew(MAX_EVENT_BYTES);
      }
    } catch (UncheckedIOException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError damage) {
      // Its message may quote the file. What matters is whether the job's end was reached.
    }
    if (log.outcome == null) {
      log.shortfall =
          pastHeader && limited.isPastLimit()
              ? "An event in its history file is over the limit of 16 MiB."
              : "Its history file is cut short or damaged.";
    }
    return log;
  }

  private void add(HistoryEvent any) {
    if (any instanceof JobSubmittedEvent event) {
      submission = event;
      queue = event.getJobQueueName();
    } else if (any instanceof JobQueueChangeEvent event) {
      queue = event.getJobQueueName();
    } else if (any instanceof JobInitedEvent event) {
      reduces = event.getTotalReduces();
    } else if (any instanceof TaskAttemptStartedEvent event) {
      if (running.size() == MAX_RUNNING) {
        throw new IllegalStateException("No cluster runs so many attempts at once.");
      }
      running.put(event.getTaskAttemptId(), event.getStartTime());
    } else if (any instanceof MapAttemptFinishedEvent event) {
      endAttempt(event.getAttemptId(), event.getFinishTime(), countersIn(event.getDatum()));
    } else if (any instanceof ReduceAttemptFinishedEvent event) {
      endAttempt(event.getAttemptId(), event.getFinishTime(), countersIn(event.getDatum()));
    } else if (any instanceof TaskAttemptUnsuccessfulCompletionEvent event) {
      endAttempt(event.getTaskAttemptId(), event.getFinishTime(), countersIn(event.getDatum()));
      if (event.getTaskStatus().equals("FAILED")) {
        lastTaskError = event.getError();
      }
    } else if (any instanceof JobFinishedEvent event) {
      ofJob = countersIn(event.getDatum());
      end("SUCCEEDED", event.getFinishTime());
    } else if (any instanceof JobUnsuccessfulCompletionEvent event) {
      diagnostics = event.getDiagnostics();
      end(event.getStatus(), event.getFinishTime());
    }
  }

  /** A map whose output is lost ends a second time. */
  /** Takes the record of an event that ends an attempt or the job. */
  private static JobCounters countersIn(Object event) {
    GenericRecord record = (GenericRecord) event;
    JhCounters counters =
        (JhCounters) record.get(record.hasField("totalCounters") ? "totalCounters" : "counters");
    JobCounters kept = new JobCounters();
    for (JhCounterGroup group :
        counters == null ? List.<JhCounterGroup>of() : counters.getGroups()) {
      String name = group.getName().toString();
      for (JhCounter counter : group.getCounts()) {
        kept.add(name, counter.getName().toString(), counter.getValue());
      }
    }
    return kept;
  }

  private void endAttempt(TaskAttemptID attempt, long finishedAt, JobCounters counters) {
    Long startedAt = running.remove(attempt);
    if (startedAt != null && startedAt > 0) {
      attemptMillis.merge(attempt.getTaskType(), Math.max(0, finishedAt - startedAt), Long::sum);
      ofAttempts.add(counters);
    }
  }

  private void end(String status, long finishedAt) {
    outcome =
        new Outcome(
            status, submission == null ? finishedAt : submission.getSubmitTime(), finishedAt);
  }

  Optional<String> shortfall() {
    return Optional.ofNullable(shortfall);
  }

  Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  Optional<String> user() {
    return Optional.ofNullable(submission).map(JobSubmittedEvent::getUserName);
  }

  Optional<String> queue() {
    return Optional.ofNullable(queue);
  }

  boolean isMapOnly() {
    return reduces != null && reduces == 0;
  }

  /** Only a job that succeeded has counters of its own. */
  JobCounters counters() {
    return ofJob == null ? ofAttempts : ofJob;
  }

  long attemptMillis(TaskType type) {
    return attemptMillis.getOrDefault(type, 0L);
  }

  /** Not redacted. */
  String failure() {
    return (diagnostics.strip() + "\n" + lastTaskError).strip();
  }
}
