package dev.wakeline.sql;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One entry of the model-labelled tables in {@code cases/<dialect>/}: a title after #, any SET
 * lines, the statement, and its {@link Description} in lines that start with >.
 */
record Case(
    String title,
    Dialect dialect,
    Map<String, String> settings,
    String sql,
    List<String> expected) {
  private static final Path FOLDER = Path.of("src/test/resources/cases");

  static List<Case> all() {
    try (Stream<Path> files = Files.walk(FOLDER)) {
      return files.filter(Files::isRegularFile).sorted().flatMap(Case::in).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Stream<Case> in(Path file) {
    return Stream.of(Warehouse.read(file).split("\n\n"))
        .map(entry -> parse(file, entry.lines().toList()));
  }

  private static Case parse(Path file, List<String> lines) {
    Map<String, String> settings = new HashMap<>();
    List<String> sql = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      if (line.startsWith("> ")) {
        expected.add(line.substring(2));
      } else if (line.startsWith("SET ")) {
        settings.put(line.substring(4, line.indexOf('=')), line.substring(line.indexOf('=') + 1));
      } else {
        sql.add(line);
      }
    }
    Dialect dialect =
        Dialect.valueOf(file.getParent().getFileName().toString().toUpperCase(Locale.ROOT));
    return new Case(
        FOLDER.relativize(file) + ": " + lines.get(0).substring(2),
        dialect,
        settings,
        String.join("\n", sql),
        expected);
  }

  Resolution resolve(Warehouse warehouse) {
    return warehouse.resolve(dialect, "ods", settings, sql);
  }
}
