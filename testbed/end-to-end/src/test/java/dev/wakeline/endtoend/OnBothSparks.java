package dev.wakeline.endtoend;

import dev.wakeline.testbed.SparkEngine;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a test with Spark 3.5 on Scala 2.12, and with Spark 4 on Scala 2.13. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest
@EnumSource(
    value = SparkEngine.class,
    names = {"SPARK_3", "SPARK_4"})
@interface OnBothSparks {}
