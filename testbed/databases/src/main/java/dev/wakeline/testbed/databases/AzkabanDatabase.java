package dev.wakeline.testbed.databases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Writes a real database as Azkaban 3.58 would, whose server is not on Maven Central. */
public final class AzkabanDatabase implements AutoCloseable {
  /** A flow parameter of every schedule and execution, with nothing to mark it as a secret. */
  public static final String SECRET = "canary-Az4k";

  static final ObjectMapper JSON = new ObjectMapper();
  static final int GZIP = 2;

  private static final int ADMIN = 0x8000000;
  private static final Map<String, Integer> STATUSES =
      Map.of(
          "PREPARING",
          20,
          "RUNNING",
          30,
          "PAUSED",
          40,
          "SUCCEEDED",
          50,
          "KILLED",
          60,
          "FAILED",
          70);

  private final String url;
  private final Connection connection;

  /** Makes the tables that are missing. */
  public AzkabanDatabase(String url, String user, String password)
      throws IOException, SQLException {
    this.url = url;
    this.connection = DriverManager.getConnection(url, user, password);
    try (InputStream schema =
        requireNonNull(AzkabanDatabase.class.getResourceAsStream("azkaban.sql"))) {
      for (String statement : new String(schema.readAllBytes(), UTF_8).split(";", -1)) {
        update(statement);
      }
    }
  }

  /** An H2 file, which stays open and locked as the solo server's does. */
  public static AzkabanDatabase solo(Path folder) throws IOException, SQLException {
    return new AzkabanDatabase(
        "jdbc:h2:file:" + folder.toAbsolutePath().resolve("h2") + ";IGNORECASE=TRUE", "", "");
  }

  /** For {@code wakeline collect azkaban --from}. */
  public String url() {
    return url;
  }

  public AzkabanProject createProject(String name, String owner, Instant time) {
    int id = nextId("projects", "id");
    long at = time.toEpochMilli();
    insert(
        "projects",
        "id, name, active, create_time, modified_time, last_modified_by",
        id,
        name,
        true,
        at,
        at,
        owner);
    insert(
        "project_permissions",
        "project_id, name, permissions, isGroup, modified_time",
        String.valueOf(id),
        owner,
        ADMIN,
        false,
        at);
    return new AzkabanProject(this, id, name);
  }

  /** Writes the row of the execution with that flow_data. */
  public void store(JsonNode execution) {
    int id = execution.path("executionId").asInt();
    if (number("SELECT COUNT(*) FROM execution_flows WHERE exec_id = " + id) == 0) {
      insert(
          "execution_flows",
          "exec_id, project_id, version, flow_id, status, submit_user, submit_time",
          id,
          execution.path("projectId").asInt(),
          execution.path("version").asInt(),
          execution.path("flowId").asText(),
          requireNonNull(STATUSES.get("PREPARING")),
          execution.path("submitUser").asText(),
          execution.path("submitTime").asLong());
    }
    update(
        "UPDATE execution_flows SET status = ?, update_time = ?, start_time = ?, end_time = ?, enc_type = ?, flow_data = ? WHERE exec_id = ?",
        requireNonNull(STATUSES.get(execution.path("status").asText())),
        execution.path("updateTime").asLong(),
        execution.path("startTime").asLong(),
        execution.path("endTime").asLong(),
        GZIP,
        execution,
        id);
  }

  /** Runs any statement. JSON among the values is gzipped. */
  public void update(String sql, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i] instanceof JsonNode json ? gzip(json) : values[i]);
      }
      statement.execute();
      if (url.startsWith("jdbc:h2:")) {
        // Or the change would reach the file half a second later.
        try (Statement flush = connection.createStatement()) {
          flush.execute("CHECKPOINT");
        }
      }
    } catch (IOException | SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  void insert(String table, String columns, Object... values) {
    update(
        "INSERT INTO %s (%s) VALUES (?%s)"
            .formatted(table, columns, ", ?".repeat(values.length - 1)),
        values);
  }

  int nextId(String table, String column) {
    return number("SELECT MAX(" + column + ") FROM " + table) + 1;
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private int number(String query) {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      row.next();
      return row.getInt(1);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] gzip(JsonNode json) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    JSON.writeValue(new GZIPOutputStream(bytes), json);
    return bytes.toByteArray();
  }
}
