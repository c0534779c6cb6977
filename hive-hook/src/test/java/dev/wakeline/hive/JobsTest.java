package dev.wakeline.hive;

import static org.apache.hadoop.mapreduce.JobCounter.MB_MILLIS_MAPS;
import static org.apache.hadoop.mapreduce.JobCounter.MB_MILLIS_REDUCES;
import static org.apache.hadoop.mapreduce.JobCounter.MILLIS_MAPS;
import static org.apache.hadoop.mapreduce.JobCounter.MILLIS_REDUCES;
import static org.apache.hadoop.mapreduce.JobCounter.VCORES_MILLIS_MAPS;
import static org.apache.hadoop.mapreduce.JobCounter.VCORES_MILLIS_REDUCES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a job on YARN has, which the testbed's local jobs cannot show. */
class JobsTest {
  @ParameterizedTest
  @CsvSource({
    "job_1700000000000_0042, application_1700000000000_0042",
    "dag_1700000000000_10042_7, application_1700000000000_10042",
    "job_local1469634605_0002,"
  })
  void aJobOnYarnNamesItsApplication(String jobId, String applicationId) {
    assertThat(Jobs.applicationId(jobId)).isEqualTo(applicationId);
  }

  @Test
  void mapsAndReducesHaveTheirOwnTimeAndContainerSize() {
    Map<String, Long> counters =
        Map.of(
            MILLIS_MAPS.name(), 3_000L,
            VCORES_MILLIS_MAPS.name(), 3_000L,
            MB_MILLIS_MAPS.name(), 3_000L * 1024,
            MILLIS_REDUCES.name(), 500L,
            VCORES_MILLIS_REDUCES.name(), 1_000L,
            MB_MILLIS_REDUCES.name(), 500L * 4096);

    assertThat(MapReduceJob.usage(counters, "application_1_0001"))
        .map(usage -> tuple(usage.taskMillis, usage.vcores, usage.memoryMb))
        .containsExactly(tuple(3_000L, 1, 1024), tuple(500L, 2, 4096));
  }
}
