package dev.wakeline.endtoend;

import dev.wakeline.testbed.SparkEngine;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs a test with Spark 4 on Scala 2.13, and in the full build with Spark 3.5 on Scala 2.12 too.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@MethodSource(OnEachSpark.ENGINES)
@interface OnEachSpark {
  String ENGINES = "dev.wakeline.endtoend.OnEachSpark$Engines#inThisBuild";

  final class Engines {
    private Engines() {}

    static List<SparkEngine> inThisBuild() {
      return Boolean.getBoolean("testbed.full")
          ? List.of(SparkEngine.SPARK_3, SparkEngine.SPARK_4)
          : List.of(SparkEngine.SPARK_4);
    }
  }
}
