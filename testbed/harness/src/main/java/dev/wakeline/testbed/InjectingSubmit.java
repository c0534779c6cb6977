package dev.wakeline.testbed;

import org.apache.hadoop.conf.Configuration;

/** Calls spark-submit's class as the Spark job types of Azkaban and Oozie do. */
final class InjectingSubmit {
  /** On the class path, and in no folder that Spark ships. */
  static final String RESOURCE = "hadoop-inject.xml";

  private InjectingSubmit() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Configuration.addDefaultResource(RESOURCE);
    Class.forName(SparkLaunch.SUBMIT).getMethod("main", String[].class).invoke(null, (Object) args);
  }
}
