package dev.wakeline.testbed;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A MiniKDC and a certificate for metastores on localhost. The user is wakeline. */
public final class MetastoreSecurity implements AutoCloseable {
  private final Path folder;
  private final Process kdc;

  public MetastoreSecurity(Path folder) throws IOException, InterruptedException {
    this.folder = Files.createDirectories(folder).toAbsolutePath();
    Certificate.make(this.folder);
    List<Path> classPath = new ArrayList<>(List.of(HadoopCluster.testbedJar()));
    classPath.addAll(Jvm.classPath(HadoopCluster.MODULE));
    List<String> arguments =
        List.of(
            "-Xmx128m",
            "-cp",
            Jvm.join(classPath, File.pathSeparator),
            "dev.wakeline.testbed.secure.KdcHost",
            "hive/localhost");
    this.kdc = Jvm.process(arguments, this.folder).redirectError(file("kdc.log").toFile()).start();
    if (kdc.inputReader().lines().noneMatch("ready"::equals)) {
      throw new IOException("The KDC did not start. See " + file("kdc.log"));
    }
  }

  /** Such as krb5.conf, ca.pem, wakeline.keytab or wakeline.cache. */
  public Path file(String name) {
    return folder.resolve(name);
  }

  /** Takes a value of hadoop.rpc.protection. */
  public MetastoreSetup withKerberos(MetastoreSetup setup, String protection) throws IOException {
    Path conf = Files.createDirectories(file(protection));
    SiteFile.write(
        Map.of("hadoop.security.authentication", "kerberos", "hadoop.rpc.protection", protection),
        conf.resolve("core-site.xml"));
    return setup
        .extraJar(conf)
        .jvmOption("--add-exports=java.security.jgss/sun.security.krb5=ALL-UNNAMED")
        .systemProperty("java.security.krb5.conf", file("krb5.conf").toString())
        .site("hive.metastore.sasl.enabled", "true")
        .site("hive.metastore.kerberos.principal", "hive/localhost@EXAMPLE.COM")
        .site("hive.metastore.kerberos.keytab.file", file("server.keytab").toString());
  }

  public MetastoreSetup withTls(MetastoreSetup setup) {
    return setup
        .site("hive.metastore.use.SSL", "true")
        .site("hive.metastore.keystore.path", file("server.p12").toString())
        .site("hive.metastore.keystore.password", Certificate.PASSWORD);
  }

  @Override
  public void close() {
    kdc.destroyForcibly().onExit().join();
  }
}
