package dev.wakeline.emitter.mapreduce;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadoopPathTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/",
        "a",
        "a/../b/./c/",
        "//host/a",
        "file:///a//b/",
        "file:/a b/100%/#x?y",
        "hdfs://ns_1:8020",
        "hdfs://ns1/",
        "hdfs://ns1/dt=10:00/{a,b}/*",
        "s3a://bucket/每日/../x",
        "/a/b:c",
        "hdfs:///a%20b"
      })
  void aPathIsSpelledAsHadoopSpellsIt(String path) {
    assertThat(HadoopPath.parse(path)).hasToString(new org.apache.hadoop.fs.Path(path).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "file:relative", "dt=10:00"})
  void whatHadoopRefusesIsRefused(String path) {
    assertThatIllegalArgumentException().isThrownBy(() -> new org.apache.hadoop.fs.Path(path));
    assertThatIllegalArgumentException().isThrownBy(() -> HadoopPath.parse(path));
  }
}
