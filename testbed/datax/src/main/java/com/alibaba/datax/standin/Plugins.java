package com.alibaba.datax.standin;

import com.alibaba.datax.plugin.rdbms.util.DBUtil;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Readers and writers for a database, for text files whatever their format, and for the console.
 */
final class Plugins {
  private Plugins() {}

  static void read(JsonNode reader, Consumer<List<String>> records)
      throws IOException, SQLException {
    JsonNode parameters = reader.path("parameter");
    if (parameters.has("jdbcUrl")) {
      readDatabase(parameters, records);
    } else if (parameters.has("path")) {
      for (Path file : filesAt(Paths.get(Tasks.texts(parameters.get("path")).get(0)))) {
        for (String line : Files.readAllLines(file)) {
          records.accept(fields(parameters, line.split(",", -1)));
        }
      }
    } else {
      for (long left = parameters.get("sliceRecordCount").asLong(); left > 0; left--) {
        records.accept(fields(parameters));
      }
    }
  }

  private static List<Path> filesAt(Path path) throws IOException {
    if (!path.toString().endsWith("*")) {
      return Collections.singletonList(path);
    }
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> matching =
        Files.newDirectoryStream(path.resolveSibling(""), path.toFile().getName())) {
      matching.forEach(files::add);
    }
    return Collections.unmodifiableList(files);
  }

  private static List<String> fields(JsonNode parameters, String... cells) {
    List<String> record = new ArrayList<>();
    for (JsonNode column : parameters.path("column")) {
      record.add(
          column.has("index") ? cells[column.get("index").asInt()] : column.get("value").asText());
    }
    return record;
  }

  private static void readDatabase(JsonNode parameters, Consumer<List<String>> records)
      throws SQLException {
    List<List<String>> answer = new ArrayList<>();
    try (Connection database = DBUtil.getConnection(parameters.get("jdbcUrl").asText());
        Statement statement = database.createStatement();
        ResultSet rows = DBUtil.query(statement, parameters.get("querySql").asText())) {
      while (rows.next()) {
        List<String> record = new ArrayList<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
          record.add(rows.getString(column));
        }
        answer.add(record);
      }
    }
    // SQLite takes no write while it is being read.
    answer.forEach(records);
  }

  /** Returns false for a dirty record. */
  static boolean write(JsonNode writer, List<String> record) {
    JsonNode parameters = writer.path("parameter");
    if (parameters.has("jdbcUrl")) {
      return insert(parameters, record);
    } else if (parameters.has("path")) {
      Path file = Paths.get(parameters.get("path").asText(), parameters.get("fileName").asText());
      try {
        Files.write(
            file,
            Collections.singleton(String.join(",", record)),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    } else if (parameters.path("print").asBoolean()) {
      System.out.println(String.join("\t", record));
    }
    return true;
  }

  private static boolean insert(JsonNode parameters, List<String> record) {
    String sql =
        String.format(
            "insert into %s (%s) values (%s)",
            parameters.get("table").asText(),
            String.join(",", Tasks.texts(parameters.get("column"))),
            String.join(",", Collections.nCopies(record.size(), "?")));
    try (Connection database = DBUtil.getConnection(parameters.get("jdbcUrl").asText());
        PreparedStatement insert = database.prepareStatement(sql)) {
      for (int field = 0; field < record.size(); field++) {
        insert.setString(field + 1, record.get(field));
      }
      return insert.executeUpdate() == 1;
    } catch (SQLException refused) {
      return false;
    }
  }
}
