package dev.wakeline.emitter.mapreduce;

import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.events.SchedulerJob;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The allowed keys of a job's configuration, whether from its client or from its history. */
public final class JobConfiguration {
  private final JobSettings settings = new JobSettings(Key::isAllowed);

  /** Whether the job is a part of a Hive statement, given a look-up of its raw values. */
  public static boolean isPartOfHive(Function<String, @Nullable String> values) {
    JobConfiguration conf = new JobConfiguration();
    for (Key key : Arrays.asList(Key.HIVE_QUERY, Key.PIG_SCRIPT)) {
      String name = key.names().get(0);
      String value = values.apply(name);
      conf.settings.add(name, value == null ? "" : value.trim());
    }
    return conf.hiveQuery().isPresent();
  }

  /** To be filled with the job's raw values. */
  public JobSettings settings() {
    return settings;
  }

  /** A Pig script that uses HCatalog may have such an id too. */
  public Optional<String> hiveQuery() {
    return name(Key.HIVE_QUERY).filter(id -> !PigData.isPig(this));
  }

  public Optional<SchedulerJob> schedulerJob() {
    return SchedulerJobs.in(settings);
  }

  public boolean isMapOnly() {
    return number(Key.REDUCES).orElse(1) == 0;
  }

  /** For free text, which may quote any secret of the configuration. */
  public String prose(String text) {
    return settings.prose(text);
  }

  /** Not redacted. */
  Optional<String> get(Key key) {
    return settings.get(key.names());
  }

  boolean has(Key key) {
    return get(key).isPresent();
  }

  Optional<Integer> number(Key key) {
    return get(key).filter(text -> text.matches("[0-9]{1,9}")).map(Integer::valueOf);
  }

  /** For a name, which must stay the same even if some password happens to equal it. */
  Optional<String> name(Key key) {
    return get(key).map(JobSettings::name);
  }
}
