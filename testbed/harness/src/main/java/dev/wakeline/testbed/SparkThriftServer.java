package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** The Thrift server of an installed Spark, on loopback, with that Spark's own JDBC driver. */
public final class SparkThriftServer {
  private final int port = Jvm.freePorts(1).get(0);
  private final Driver driver;

  /**
   * Prepares the set-up, with H2 for quick writes. The program ThriftServer.start then starts the
   * server.
   */
  public SparkThriftServer(SparkSetup setup, Path sparkHome)
      throws IOException, ReflectiveOperationException {
    setup.installedJars = jars(sparkHome);
    setup.engine.classPath().stream()
        .filter(jar -> jar.getFileName().toString().startsWith("h2-"))
        .forEach(setup::extraJar);
    // Spark 4.1 ships without this jar, yet now and then needs it to close a session.
    SparkEngine.SPARK_3.classPath().stream()
        .filter(jar -> jar.getFileName().toString().startsWith("hive-llap-common-"))
        .forEach(setup::extraJar);
    setup
        .site("hive.server2.thrift.bind.host", Jvm.LOOPBACK)
        .site("hive.server2.thrift.port", Integer.toString(port))
        .site("hive.server2.enable.doAs", "false")
        .site("hive.server2.logging.operation.enabled", "false")
        .conf("spark.sql.thriftserver.ui.retainedStatements", "10");
    Path list = Files.createDirectories(setup.folder).resolve("client-jars.txt");
    driver =
        Jvm.loader(Jvm.writeList(setup.installedJars, list))
            .loadClass("org.apache.hive.jdbc.HiveDriver")
            .asSubclass(Driver.class)
            .getConstructor()
            .newInstance();
  }

  /** The version whose programs run in the installed Spark. */
  public static SparkEngine engineLike(Path sparkHome) throws IOException {
    return jars(sparkHome).stream()
            .anyMatch(jar -> jar.getFileName().toString().startsWith("spark-core_2.12"))
        ? SparkEngine.SPARK_3
        : SparkEngine.SPARK_4;
  }

  /** Opens a session. The server takes the user's name on trust. */
  public Connection connect(String user) throws SQLException {
    Properties login = new Properties();
    login.setProperty("user", user);
    login.setProperty("password", "unchecked");
    return driver.connect(url(), login);
  }

  public String url() {
    return "jdbc:hive2://" + Jvm.LOOPBACK + ":" + port;
  }

  private static List<Path> jars(Path sparkHome) throws IOException {
    try (Stream<Path> files = Files.list(sparkHome.resolve("jars"))) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }
}
