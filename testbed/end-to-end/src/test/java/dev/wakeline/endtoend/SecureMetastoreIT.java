package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.Metastore;
import dev.wakeline.testbed.MetastoreSecurity;
import dev.wakeline.testbed.MetastoreSetup;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The import from a real metastore behind Kerberos and TLS. */
@Tag("full")
class SecureMetastoreIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static MetastoreSecurity security;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path scratch;

  @BeforeAll
  static void start() throws Exception {
    security = new MetastoreSecurity(folder.resolve("security"));
    try (DrilledMetastore open = new DrilledMetastore(setup())) {
      open.create("default.orders");
    }
  }

  @AfterAll
  static void stop() {
    security.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"integrity", "privacy"})
  void aKeytabIsEnoughAtEachProtection(String protection) throws Exception {
    try (Metastore metastore = Metastore.start(security.withKerberos(setup(), protection));
        LocalCollector collector = new LocalCollector(scratch.resolve("data"))) {
      String from = metastore.uri().replace("127.0.0.1", "localhost");
      assertThat(source(collector, from).attempt().output()).contains("give --service-principal");

      MetastoreImport source =
          source(
              collector,
              from,
              "--principal=wakeline",
              "--keytab=" + security.file("wakeline.keytab"));
      source.once();
      assertThat(source.columns("default.orders")).containsExactly("id");
    }
  }

  @Test
  void overTlsTheCertificateAndTheServicePrincipalAreChecked() throws Exception {
    try (Metastore metastore =
            Metastore.start(security.withTls(security.withKerberos(setup(), "authentication")));
        LocalCollector collector = new LocalCollector(scratch.resolve("data"))) {
      String from = metastore.uri().replace("127.0.0.1", "localhost");
      String ca = "--from-ca-file=" + security.file("ca.pem");
      String cache = "--ticket-cache=" + security.file("wakeline.cache");

      assertThat(source(collector, from.replace("thrift:", "thrifts:"), cache).attempt().output())
          .contains("fails TLS");
      assertThat(source(collector, metastore.uri(), ca, cache).attempt().output())
          .contains("fails TLS");
      assertThat(
              source(collector, from, ca, cache, "--service-principal=other/_HOST")
                  .attempt()
                  .output())
          .contains("Kerberos fails for other/localhost");
      MetastoreImport source =
          source(collector, from, ca, cache, "--service-principal=hive/_HOST@EXAMPLE.COM");
      source.once();
      assertThat(source.columns("default.orders")).containsExactly("id");
    }
  }

  private static MetastoreSetup setup() {
    return new MetastoreSetup(HiveEngine.HIVE_4_MR, folder.resolve("metastore")).listeners();
  }

  private MetastoreImport source(LocalCollector collector, String from, String... options) {
    return new MetastoreImport(
        collector,
        scratch.resolve("state"),
        Map.of("KRB5_CONFIG", security.file("krb5.conf").toString()),
        Lists.asList("--from=" + from, options));
  }
}
