package dev.wakeline.testbed;

import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * The main class of Hive's JVM: a HiveServer2 and its JDBC client. It takes requests on standard
 * input, and exits when that closes, so that it never outlives its parent.
 */
final class HiveHost {
  private final ObjectOutputStream replies;
  private final Map<Integer, Connection> connections = new ConcurrentHashMap<>();
  private final Map<Integer, Statement> latestStatements = new ConcurrentHashMap<>();

  private HiveHost(ObjectOutputStream replies) {
    this.replies = replies;
  }

  /** Takes a file that lists Hive's class path, an entry a line, and whether to listen. */
  public static void main(String[] args) throws IOException {
    ObjectOutputStream replies = new ObjectOutputStream(System.out);
    replies.flush();
    System.setOut(System.err);
    ClassLoader hive = Jvm.loader(Path.of(args[0]));
    Thread.currentThread().setContextClassLoader(hive);
    try {
      if (Boolean.parseBoolean(args[1])) {
        listen(hive);
      }
      new HiveHost(replies).serve(new ObjectInputStream(System.in));
    } catch (EOFException parentIsDone) {
      System.exit(0);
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

  private void serve(ObjectInputStream requests) throws IOException, ClassNotFoundException {
    // An embedded server keeps each session's state in the thread that calls it.
    Map<Integer, ExecutorService> threads = new HashMap<>();
    while (true) {
      HiveRequest request = (HiveRequest) requests.readObject();
      if (request instanceof HiveRequest.Cancel) {
        new Thread(() -> timed(request)).start();
        continue;
      }
      ExecutorService thread =
          threads.computeIfAbsent(request.session(), id -> Executors.newSingleThreadExecutor());
      thread.execute(() -> reply(new HiveRequest.Reply(request.session(), timed(request))));
      if (request instanceof HiveRequest.Close) {
        thread.shutdown();
        threads.remove(request.session());
      }
    }
  }

  private StatementResult timed(HiveRequest request) {
    long start = System.nanoTime();
    List<List<String>> rows = List.of();
    String error = null;
    try {
      rows = perform(request);
    } catch (Throwable e) {
      error = e.toString();
      System.getLogger(HiveHost.class.getName()).log(System.Logger.Level.INFO, "Failed", e);
    }
    return new StatementResult(rows, error, Duration.ofNanos(System.nanoTime() - start));
  }

  private List<List<String>> perform(HiveRequest request) throws SQLException {
    if (request instanceof HiveRequest.Open open) {
      Properties login = new Properties();
      login.setProperty("user", open.user());
      connections.put(open.session(), driver(open.jdbcUrl()).connect(open.jdbcUrl(), login));
      return List.of();
    }
    if (request instanceof HiveRequest.Cancel) {
      Objects.requireNonNull(latestStatements.get(request.session())).cancel();
      return List.of();
    }
    Connection connection = Objects.requireNonNull(connections.get(request.session()));
    if (request instanceof HiveRequest.Execute execute) {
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

  private synchronized void reply(HiveRequest.Reply reply) {
    try {
      replies.writeObject(reply);
      replies.reset();
      replies.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
