package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** The main class of Hive's JVM: a HiveServer2 and its JDBC client. */
final class HiveHost extends EngineHost {
  private final Map<Integer, Connection> connections = new ConcurrentHashMap<>();
  private final Map<Integer, Statement> latestStatements = new ConcurrentHashMap<>();

  private HiveHost() throws IOException {}

  /** Takes a file that lists Hive's class path, an entry a line, and whether to listen. */
  public static void main(String[] args) throws IOException {
    HiveHost host = new HiveHost();
    ClassLoader hive = Jvm.loader(Path.of(args[0]));
    Thread.currentThread().setContextClassLoader(hive);
    try {
      if (Boolean.parseBoolean(args[1])) {
        listen(hive);
      }
      host.serve();
    } catch (ReflectiveOperationException | LinkageError e) {
      System.getLogger(HiveHost.class.getName()).log(System.Logger.Level.ERROR, "No server", e);
      System.exit(1);
    }
  }

  private static void listen(ClassLoader hive) throws ReflectiveOperationException {
    Class<?> conf = hive.loadClass("org.apache.hadoop.hive.conf.HiveConf");
    Class<?> type = hive.loadClass("org.apache.hive.service.server.HiveServer2");
    Object server = type.getConstructor().newInstance();
    type.getMethod("init", conf).invoke(server, conf.getConstructor().newInstance());
    type.getMethod("start").invoke(server);
  }

  @Override
  List<List<String>> perform(Request request) throws SQLException {
    if (request instanceof Request.Connect open) {
      Properties login = new Properties();
      login.setProperty("user", open.user());
      connections.put(open.session(), driver(open.jdbcUrl()).connect(open.jdbcUrl(), login));
      return List.of();
    }
    if (request instanceof Request.Cancel) {
      Objects.requireNonNull(latestStatements.get(request.session())).cancel();
      return List.of();
    }
    Connection connection = Objects.requireNonNull(connections.get(request.session()));
    if (request instanceof Request.Execute execute) {
      try (Statement statement = connection.createStatement()) {
        latestStatements.put(request.session(), statement);
        return statement.execute(execute.sql()) ? rows(statement.getResultSet()) : List.of();
      }
    }
    connections.remove(request.session());
    latestStatements.remove(request.session());
    connection.close();
    return List.of();
  }

  /** DriverManager would refuse a driver from any loader but this class's. */
  private static Driver driver(String url) throws SQLException {
    for (Driver driver : ServiceLoader.load(Driver.class)) {
      if (driver.acceptsURL(url)) {
        return driver;
      }
    }
    throw new SQLException("No driver takes " + url);
  }

  private static List<List<String>> rows(ResultSet results) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    int width = results.getMetaData().getColumnCount();
    while (results.next()) {
      List<String> row = new ArrayList<>();
      for (int column = 1; column <= width; column++) {
        row.add(Objects.requireNonNullElse(results.getString(column), "NULL"));
      }
      rows.add(row);
    }
    return rows;
  }
}
