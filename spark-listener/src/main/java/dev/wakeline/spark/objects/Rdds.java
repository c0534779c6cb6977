package dev.wakeline.spark.objects;

import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.run.DataObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.StageInfo;
import org.apache.spark.storage.RDDInfo;

/** Finds what an RDD reads. It asks for no partitions, and makes no dependency. */
public final class Rdds {
  private static final int MAX_RDDS = 100_000;
  private static final String INPUT_PATHS = "mapreduce.input.fileinputformat.inputdir";

  /** These name their first RDD after its path, and give the user another to rename. */
  private static final Pattern NAMED_BY_PATH =
      Pattern.compile("textFile|wholeTextFiles|sequenceFile|objectFile");

  private final Catalogs catalogs;

  public Rdds(Catalogs catalogs) {
    this.catalogs = catalogs;
  }

  public Set<DataObject> sources(RDD<?> rdd) {
    Set<DataObject> sources = new LinkedHashSet<>();
    for (RDD<?> leaf : leaves(rdd)) {
      if (Scala.is(leaf, "FileScanRDD")) {
        sources.addAll(catalogs.paths.ofFiles(files(leaf)));
      } else if (Scala.is(leaf, "KafkaSourceRDD")) {
        sources.addAll(new Kafka(catalogs.run).ofRdd(leaf));
      } else if (Scala.is(leaf, "JDBCRDD")) {
        Object options = Scala.find(Scala.field(leaf, "options"), "parameters");
        sources.add(Jdbc.object(Scala.options(options), catalogs.secrets, catalogs.run));
      } else {
        sources.addAll(catalogs.paths.ofPatterns(hadoopPaths(leaf)));
      }
    }
    sources.remove(null);
    return sources;
  }

  /** For a job whose RDDs are gone, from the descriptions of its stages. */
  public Set<DataObject> sources(List<StageInfo> stages) {
    Set<DataObject> sources = new LinkedHashSet<>();
    for (StageInfo stage : stages) {
      for (RDDInfo rdd : Scala.<RDDInfo>list(stage, "rddInfos")) {
        String scope = Scala.findText(Scala.unwrapped(rdd.scope()), "name");
        if (scope != null
            && NAMED_BY_PATH.matcher(scope).matches()
            && Scala.list(rdd, "parentIds").isEmpty()) {
          sources.addAll(catalogs.paths.ofPatterns(rdd.name()));
        }
      }
    }
    return sources;
  }

  static List<RDD<?>> leaves(RDD<?> last) {
    List<RDD<?>> leaves = new ArrayList<>();
    Set<RDD<?>> seen = Trees.identitySet();
    Deque<RDD<?>> waiting = new ArrayDeque<>();
    waiting.add(last);
    while (!waiting.isEmpty() && seen.size() < MAX_RDDS) {
      RDD<?> rdd = waiting.remove();
      if (seen.add(rdd)) {
        Object computed = Scala.field(rdd, "dependencies_");
        List<Object> dependencies =
            Scala.elements(computed == null ? Scala.field(rdd, "deps") : computed);
        dependencies.forEach(dependency -> waiting.add((RDD<?>) Scala.get(dependency, "rdd")));
        if (dependencies.isEmpty()) {
          leaves.add(rdd);
        }
      }
    }
    return leaves;
  }

  /** Spark listed them before it made the RDD. */
  private static List<Object> files(RDD<?> scan) {
    List<Object> files = new ArrayList<>();
    for (Object partition : Scala.list(scan, "filePartitions")) {
      Scala.list(partition, "files").forEach(file -> files.add(Scala.get(file, "toPath")));
    }
    return files;
  }

  private static String hadoopPaths(RDD<?> rdd) {
    Object conf = null;
    if (Scala.is(rdd, "NewHadoopRDD")) {
      conf = Scala.field(rdd, "_conf");
    } else if (Scala.is(rdd, "HadoopRDD")) {
      // Both hadoopFile and Hive's reader set the path only in each task, by this closure.
      Object setPaths = Scala.field(rdd, "initLocalJobConfFuncOpt");
      if (setPaths != null) {
        return Objects.toString(Scala.captured(setPaths, "String"), "");
      }
      conf = Scala.find(Scala.find(Scala.field(rdd, "broadcastedConf"), "value"), "value");
    }
    return conf == null ? "" : ((Configuration) conf).get(INPUT_PATHS, "");
  }
}
