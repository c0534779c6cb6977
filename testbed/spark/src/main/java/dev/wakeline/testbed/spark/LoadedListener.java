package dev.wakeline.testbed.spark;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListenerInterface;
import org.apache.spark.sql.SparkSession;

/** Lets one application try many listener jars, each in a class loader of its own. */
public final class LoadedListener {
  private LoadedListener() {}

  /** Makes and registers the listener as spark.extraListeners would. */
  public static void add(SparkSession spark, String jar, String className)
      throws IOException, ReflectiveOperationException {
    SparkContext context = spark.sparkContext();
    ClassLoader loader =
        new URLClassLoader(
            new URL[] {Path.of(jar).toUri().toURL()}, SparkContext.class.getClassLoader());
    context.addSparkListener(
        loader
            .loadClass(className)
            .asSubclass(SparkListenerInterface.class)
            .getConstructor(SparkConf.class)
            .newInstance(context.getConf()));
  }

  public static void removeAll(SparkSession spark) throws TimeoutException {
    SparkContext context = spark.sparkContext();
    context.listenerBus().waitUntilEmpty();
    List.copyOf(context.listenerBus().listeners()).stream()
        .filter(listener -> listener.getClass().getName().startsWith("dev.wakeline."))
        .forEach(context::removeSparkListener);
  }
}
