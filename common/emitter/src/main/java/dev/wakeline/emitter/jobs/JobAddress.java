package dev.wakeline.emitter.jobs;

import dev.wakeline.events.SchedulerJob;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The redacted parts of a scheduler's job, each empty when not known. It is no record yet, so that
 * a client that only hands it on never loads Avro.
 */
final class JobAddress {
  /** Hive substitutes variables in a value, and warns of a line break, so all else is escaped. */
  private static final Pattern ENCODED =
      Pattern.compile("(?:azkaban|oozie)(?:/[\\w.*+%-]{0,6100}+){4}/[0-9]{0,9}+");

  private final List<String> parts = new ArrayList<>();

  /** Takes the scheduler, project, flow, job, execution and attempt. */
  JobAddress(String... parts) {
    for (String part : parts) {
      this.parts.add(JobSettings.path(part));
    }
  }

  /** Empty for what {@link #encoded} cannot have made. */
  static Optional<JobAddress> decode(String text) {
    if (!ENCODED.matcher(text).matches()) {
      return Optional.empty();
    }
    String[] parts = text.split("/", -1);
    try {
      for (int index = 0; index < parts.length; index++) {
        parts[index] = URLDecoder.decode(parts[index], "UTF-8");
      }
    } catch (UnsupportedEncodingException | IllegalArgumentException malformed) {
      return Optional.empty();
    }
    return Optional.of(new JobAddress(parts));
  }

  String encoded() {
    StringJoiner text = new StringJoiner("/");
    try {
      for (String part : parts) {
        text.add(URLEncoder.encode(part, "UTF-8"));
      }
    } catch (UnsupportedEncodingException e) {
      throw new IllegalStateException(e);
    }
    return text.toString();
  }

  SchedulerJob record() {
    String attempt = known(5);
    return new SchedulerJob(
        parts.get(0),
        known(1),
        known(2),
        known(3),
        known(4),
        attempt == null ? null : Integer.valueOf(attempt));
  }

  private @Nullable String known(int index) {
    return parts.get(index).isEmpty() ? null : parts.get(index);
  }
}
