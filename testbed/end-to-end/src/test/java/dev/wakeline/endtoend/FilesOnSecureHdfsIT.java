package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.SecureHdfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The packaged source on a Kerberised HDFS, by a name service whose first name node is down. */
@Tag("full")
class FilesOnSecureHdfsIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void aFolderThatIsClosedToOnePrincipalIsReportedAndAnotherMeasuresIt() throws Exception {
    Path closed = folder.resolve("closed");
    Files.writeString(
        Files.createDirectories(closed.resolve("orders/dt=1")).resolve("a.csv"), "1,one\n");
    try (SecureHdfs hdfs = SecureHdfs.start(folder.resolve("hdfs"), closed);
        LocalCollector collector = new LocalCollector(folder.resolve("collector"))) {
      MeasuredFiles files = new MeasuredFiles(collector, folder.resolve("state"));

      assertThat(collectAs("stranger", hdfs, files))
          .contains(
              "hdfs://ns1/mr-history: mr-history cannot be read: Permission denied: user=stranger");
      collectAs("mapred", hdfs, files);

      JsonNode orders = files.dataset("hdfs://ns1/mr-history/orders");
      assertThat(orders.get("format").asText()).isEqualTo("csv");
      assertThat(orders.at("/size/bytes").asInt()).isEqualTo(6);
    }
  }

  private static String collectAs(String principal, SecureHdfs hdfs, MeasuredFiles files)
      throws IOException, InterruptedException {
    return files.collect(
        hdfs.environment(),
        "--from",
        "hdfs://ns1",
        "--principal",
        principal,
        "--keytab",
        hdfs.file(principal + ".keytab").toString());
  }
}
