package dev.wakeline.hive;

import org.jspecify.annotations.Nullable;

/** The time that a job's tasks of one size took. */
final class Usage {
  final @Nullable String applicationId;
  final long taskMillis;
  final @Nullable Integer vcores;
  final @Nullable Integer memoryMb;

  Usage(
      @Nullable String applicationId,
      long taskMillis,
      @Nullable Integer vcores,
      @Nullable Integer memoryMb) {
    this.applicationId = applicationId;
    this.taskMillis = taskMillis;
    this.vcores = vcores;
    this.memoryMb = memoryMb;
  }
}
