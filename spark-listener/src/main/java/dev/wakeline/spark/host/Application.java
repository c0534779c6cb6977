package dev.wakeline.spark.host;

import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.emitter.jobs.Surroundings;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.jspecify.annotations.Nullable;

/** One SparkContext, as its runs name it. */
public final class Application {
  private static final Pattern MASTER = Pattern.compile("[a-z0-9]+");
  private static final int LEAST_OVERHEAD_MB = 384;

  public final SparkContext context;

  /** Ids of local applications repeat between hosts, and those of YARN's between attempts. */
  private final String distinction = UUID.randomUUID().toString().substring(0, 8);

  private @Nullable Surroundings surroundings;

  public Application(SparkContext context) {
    this.context = context;
  }

  public String id() {
    return context.applicationId();
  }

  public String runId(String withinApplication) {
    return id() + "_" + distinction + "_" + withinApplication;
  }

  public String user() {
    return context.sparkUser();
  }

  /** For example local, yarn or k8s. */
  public @Nullable String runtime() {
    Matcher master = MASTER.matcher(context.master());
    return master.lookingAt() ? master.group() : null;
  }

  public @Nullable String queue() {
    return "yarn".equals(runtime()) ? context.conf().get("spark.yarn.queue", "default") : null;
  }

  public @Nullable String setting(String name) {
    return (String) Scala.unwrapped(context.conf().getOption(name));
  }

  /** A program in Connect mode starts its own server with this plugin, and is its only client. */
  public boolean embedsConnect() {
    return context.conf().get("spark.plugins", "").contains("SparkConnectPlugin");
  }

  /**
   * May read the scheduler's files. A driver in cluster mode has none, but Spark brings it the
   * Hadoop configuration of its submitter, to which the job types of both schedulers add their
   * keys.
   */
  public synchronized Surroundings surroundings() {
    if (surroundings == null) {
      Map<String, String> keys = new HashMap<>();
      for (String key : SchedulerJobs.KEYS) {
        keys.computeIfAbsent(key, context.hadoopConfiguration()::getRaw);
      }
      surroundings = new Surroundings(keys, System.getenv(), System.getProperties());
    }
    return surroundings;
  }

  /** Whether a Thrift server's clients all share their settings. */
  public boolean hasOneSession() {
    return context.conf().getBoolean("spark.sql.hive.thriftServer.singleSession", false)
        || context.conf().getBoolean("spark.kyuubi.engine.single.spark.session", false);
  }

  /** Kyuubi gives each engine the time of its submission. */
  public boolean isKyuubiEngine() {
    return context.conf().contains("spark.kyuubi.engine.submit.time");
  }

  /** One for a connection ends with it. */
  public boolean isSharedKyuubiEngine() {
    SparkConf conf = context.conf();
    String formerLevel = conf.get("spark.kyuubi.session.engine.share.level", "USER");
    return isKyuubiEngine()
        && !conf.get("spark.kyuubi.engine.share.level", formerLevel).equalsIgnoreCase("CONNECTION");
  }

  public @Nullable Pattern redactionPattern() {
    String pattern = setting("spark.redaction.string.regex");
    return pattern == null ? null : Pattern.compile(pattern);
  }

  public String defaultFileSystem() {
    return context.hadoopConfiguration().get("fs.defaultFS", "file:///");
  }

  /** Whether tables live in this JVM alone, while the site's own are in a metastore. */
  public boolean hasPrivateCatalog(Function<String, @Nullable String> settings) {
    if ("hive".equals(settings.apply("spark.sql.catalogImplementation"))) {
      return false;
    }
    String metastore = settings.apply("hive.metastore.uris");
    return !(metastore == null
            ? context.hadoopConfiguration().get("hive.metastore.uris", "")
            : metastore)
        .trim()
        .isEmpty();
  }

  /** The cores that one task holds. Null in local mode, which has no executors. */
  public @Nullable Integer taskCores() {
    return context.isLocal() ? null : context.conf().getInt("spark.task.cpus", 1);
  }

  /** One task's share of its executor's container, which only YARN and Kubernetes have. */
  public @Nullable Integer taskMemoryMb() {
    if (!"yarn".equals(runtime()) && !"k8s".equals(runtime())) {
      return null;
    }
    SparkConf conf = context.conf();
    long heap = context.executorMemory();
    double factor = conf.getDouble("spark.executor.memoryOverheadFactor", 0.1);
    long least = megabytes("spark.executor.minMemoryOverhead", LEAST_OVERHEAD_MB);
    long container =
        heap
            + megabytes("spark.executor.memoryOverhead", Math.max(least, (long) (heap * factor)))
            + megabytes("spark.executor.pyspark.memory", 0)
            + (conf.getBoolean("spark.memory.offHeap.enabled", false)
                ? conf.getSizeAsBytes("spark.memory.offHeap.size", "0") >> 20
                : 0);
    int slots = conf.getInt("spark.executor.cores", 1) / conf.getInt("spark.task.cpus", 1);
    return (int) (container / Math.max(1, slots));
  }

  private long megabytes(String name, long fallback) {
    return context.conf().getSizeAsMb(name, fallback + "m");
  }
}
