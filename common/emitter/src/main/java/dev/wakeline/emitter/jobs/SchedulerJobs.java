package dev.wakeline.emitter.jobs;

import dev.wakeline.events.SchedulerJob;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the scheduler's job from the keys that Azkaban and Oozie put in a job's settings. */
public final class SchedulerJobs {
  /** The setting in which the agent hands the job on, to a session or to a MapReduce job. */
  public static final String PASSED = "wakeline.scheduler.job";

  private static final String PROJECT = "azkaban.flow.projectname";

  /** The top flow, also for a job in an embedded one. */
  private static final String FLOW = "azkaban.flow.flowid";

  private static final String JOB = "azkaban.job.id";

  /** Set for a job in an embedded flow alone, and not handed on to Hadoop. */
  private static final String NESTED_PATH = "azkaban.flow.nested.path";

  private static final String EXECUTION = "azkaban.flow.execid";
  private static final String ATTEMPT = "azkaban.job.attempt";
  private static final String ATTEMPT_LINK = "azkaban.link.attempt.url";
  private static final String JOB_LINK = "azkaban.link.job.url";
  private static final String WORKFLOW_RUN = "oozie.job.id";
  private static final String ACTION = "oozie.action.id";
  private static final String INFO = "oozie.job.info";
  private static final String JOB_NAME = "mapreduce.job.name";

  /** Hadoop knows it as the new one, and logs a warning when it is asked for. */
  private static final String OLD_JOB_NAME = "mapred.job.name";

  /** What to ask a host's configuration for. */
  public static final List<String> KEYS =
      Collections.unmodifiableList(
          Arrays.asList(
              PASSED,
              PROJECT,
              FLOW,
              JOB,
              NESTED_PATH,
              EXECUTION,
              ATTEMPT,
              ATTEMPT_LINK,
              JOB_LINK,
              WORKFLOW_RUN,
              ACTION,
              INFO,
              JOB_NAME));

  private static final Pattern NUMBER = Pattern.compile("^(\\d{1,9})$");
  private static final Pattern ATTEMPT_IN_LINK = Pattern.compile("[?&]attempt=(\\d{1,9})");
  private static final Pattern EXECUTION_IN_LINK = Pattern.compile("[?&]execid=(\\d{1,18})");

  // Azkaban escapes nothing in its links.
  private static final Pattern PROJECT_IN_LINK = Pattern.compile("\\?project=([^&]++)");
  private static final Pattern FLOW_IN_LINK = Pattern.compile("&flow=([^&:]++)");
  private static final Pattern JOB_IN_LINK = Pattern.compile("&job=(.++)");

  /** A link names the flow that holds the job. In a .flow file, that is a path from the top. */
  private static final Pattern SUB_FLOWS_IN_LINK = Pattern.compile("&flow=[^&:]++:([^&]++)");

  private static final Pattern FLOW_IN_JOB_NAME =
      Pattern.compile("^oozie:(?:launcher|action):T=[^:]*+:W=(.+?):A=[^:]*+:ID=");
  private static final Pattern FLOW_IN_INFO = Pattern.compile("(?:^|,)wf\\.name=([^,]++)");

  private final JobSettings settings;

  private SchedulerJobs(JobSettings settings) {
    this.settings = settings;
  }

  static boolean isKey(String name) {
    return KEYS.contains(name) || name.equals(OLD_JOB_NAME);
  }

  public static Optional<SchedulerJob> in(JobSettings settings) {
    return find(settings).map(JobAddress::record);
  }

  public static Optional<SchedulerJob> in(Map<String, String> values) {
    JobSettings settings = new JobSettings(name -> false);
    values.forEach(settings::add);
    return in(settings);
  }

  static Optional<JobAddress> find(JobSettings settings) {
    SchedulerJobs jobs = new SchedulerJobs(settings);
    Optional<JobAddress> passed = jobs.get(PASSED).flatMap(JobAddress::decode);
    if (passed.isPresent()) {
      return passed;
    } else if (jobs.get(EXECUTION, JOB, ATTEMPT_LINK).isPresent()) {
      return Optional.of(jobs.azkaban());
    }
    return jobs.get(WORKFLOW_RUN, ACTION).map(present -> jobs.oozie());
  }

  /** A Spark driver in cluster mode may have nothing but the links. */
  private JobAddress azkaban() {
    String subFlows = part(SUB_FLOWS_IN_LINK, JOB_LINK).map(path -> path + ":").orElse("");
    Optional<String> job = either(get(JOB), part(JOB_IN_LINK, JOB_LINK));
    return new JobAddress(
        "azkaban",
        either(get(PROJECT), part(PROJECT_IN_LINK, JOB_LINK)).orElse(""),
        either(get(FLOW), part(FLOW_IN_LINK, JOB_LINK)).orElse(""),
        either(get(NESTED_PATH), job.map(subFlows::concat)).orElse(""),
        either(get(EXECUTION), part(EXECUTION_IN_LINK, ATTEMPT_LINK)).orElse(""),
        either(part(NUMBER, ATTEMPT), part(ATTEMPT_IN_LINK, ATTEMPT_LINK)).orElse(""));
  }

  /** An action's id is that of the workflow's run, an @, and the action's name. */
  private JobAddress oozie() {
    Optional<String[]> action =
        get(ACTION).map(id -> id.split("@", 2)).filter(parts -> parts.length == 2);
    return new JobAddress(
        "oozie",
        "",
        either(part(FLOW_IN_JOB_NAME, JOB_NAME, OLD_JOB_NAME), part(FLOW_IN_INFO, INFO)).orElse(""),
        action.map(parts -> parts[1]).orElse(""),
        either(get(WORKFLOW_RUN), action.map(parts -> parts[0])).orElse(""),
        "");
  }

  private Optional<String> get(String... keys) {
    return settings.get(Arrays.asList(keys));
  }

  private Optional<String> part(Pattern pattern, String... keys) {
    return get(keys).map(pattern::matcher).filter(Matcher::find).map(found -> found.group(1));
  }

  private static Optional<String> either(Optional<String> first, Optional<String> second) {
    return first.isPresent() ? first : second;
  }
}
