package dev.wakeline.collector.dictionary;

import static dev.wakeline.collector.http.Fields.check;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.io.BaseEncoding;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A file as a spreadsheet saves it, read into rows. What is wrong with the whole file is a Problem.
 *
 * @param ignored the headings that mean nothing here
 */
public record Sheet(List<Line> lines, List<String> ignored) {
  public static final int MAX_MEBIBYTES = 10;
  public static final int MAX_BYTES = MAX_MEBIBYTES << 20;
  public static final int MAX_ROWS = 50_000;

  private static final int MAX_ROWS_ABOVE_HEADINGS = 20;
  private static final int MAX_IGNORED = 50;
  private static final Pattern SEPARATOR_LINE =
      Pattern.compile("(?i)\"?sep=([,;|\\t])\"?[,;\\t]*+\\R");

  /** How .xlsx and .ods, and .xls, begin. */
  private static final List<String> WORKBOOK_SIGNATURES = List.of("504B0304", "D0CF11E0");

  private static final String UTF_8_SIGNATURE = "EFBBBF";

  /**
   * A row that is not empty.
   *
   * @param row as a spreadsheet counts them
   * @param cells only those that hold something
   * @param overflows whether it has text beyond the headings, as a comma without quotes gives
   */
  record Line(long row, Map<Heading, String> cells, boolean overflows) {
    String cell(Heading heading) {
      return cells.getOrDefault(heading, "");
    }

    String table() {
      String table = cell(Heading.TABLE).replace("`", "");
      boolean bare = !table.isEmpty() && CharMatcher.anyOf("./").matchesNoneOf(table);
      return bare && cells.containsKey(Heading.DATABASE)
          ? cell(Heading.DATABASE).replace("`", "") + "." + table
          : table;
    }

    String column() {
      return cell(Heading.COLUMN).replace("`", "").toLowerCase(Locale.ROOT);
    }
  }

  public static Problem tooLarge() {
    return Problem.tooLarge(
        "A file may have %d MiB and %d rows at most. Split it.".formatted(MAX_MEBIBYTES, MAX_ROWS));
  }

  public static Sheet read(byte[] file, Encoding encoding) {
    if (file.length > MAX_BYTES) {
      throw tooLarge();
    }
    String signature = BaseEncoding.base16().encode(file, 0, Math.min(4, file.length));
    check(
        encoding == Encoding.UTF_8 || !signature.startsWith(UTF_8_SIGNATURE),
        "The file was saved as CSV UTF-8. Choose the encoding UTF-8.");
    check(
        !WORKBOOK_SIGNATURES.contains(signature),
        "This is a workbook, and not a CSV file. In Excel, choose Save As and CSV UTF-8.");
    String text = CharMatcher.is('\uFEFF').trimLeadingFrom(encoding.decode(file));
    check(!text.isBlank(), "The file is empty.");
    Matcher named = SEPARATOR_LINE.matcher(text);
    boolean isNamed = named.lookingAt();
    String table = isNamed ? text.substring(named.end()) : text;
    return (isNamed ? Stream.of(named.group(1)) : Stream.of(",", ";", "\t"))
        .flatMap(separator -> read(table, separator).stream())
        .findFirst()
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "No row of headings was found. One of the first rows must have the heading table, and any of description, grain, values and tags. If it does, check the encoding."));
  }

  /** Empty if the separator gives no row of headings. */
  private static Optional<Sheet> read(String text, String separator) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            // Else one stray quote would take all the rows after it into its cell.
            .setLenientEof(false)
            .setTrailingData(false)
            .get();
    Headings headings = null;
    List<Line> lines = new ArrayList<>();
    long row = 0;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        row++;
        if (headings == null && row > MAX_ROWS_ABOVE_HEADINGS + 1) {
          break;
        } else if (headings == null) {
          headings = Headings.in(record).orElse(null);
        } else if (!Iterables.all(record, CharMatcher.whitespace()::matchesAllOf)) {
          lines.add(headings.read(row, record));
        }
        if (lines.size() > MAX_ROWS) {
          throw tooLarge();
        }
      }
    } catch (IOException | UncheckedIOException malformed) {
      check(
          headings == null,
          "Row %d has a quote mark that is not closed, or not doubled inside its cell. Save the file again from the spreadsheet."
              .formatted(row + 1));
    }
    return Optional.ofNullable(headings).map(found -> new Sheet(lines, found.ignored()));
  }

  /** {@code width} reaches to the last heading. */
  private record Headings(Map<Heading, Integer> places, List<String> ignored, int width) {
    static Optional<Headings> in(CSVRecord record) {
      List<Heading> known = record.stream().flatMap(cell -> Heading.of(cell).stream()).toList();
      if (!known.contains(Heading.TABLE) || known.stream().allMatch(any -> any.part().isEmpty())) {
        return Optional.empty();
      }
      boolean described = known.contains(Heading.DESCRIPTION);
      Map<Heading, Integer> places = new EnumMap<>(Heading.class);
      List<String> ignored = new ArrayList<>();
      int width = 0;
      for (int place = 0; place < record.size(); place++) {
        String cell = record.get(place);
        Heading heading = Heading.of(cell).orElse(null);
        if (cell.isBlank()) {
          continue;
        }
        width = place + 1;
        if (heading == null || (heading == Heading.COMMENT && described)) {
          ignored.add(Ascii.truncate(cell, 60, "…"));
        } else if (heading != Heading.FROM_THE_SOURCE) {
          Integer twin = places.put(heading, place);
          if (twin != null) {
            throw Problem.badRequest(
                "The headings “%s” and “%s” mean the same. Rename or remove one."
                    .formatted(record.get(twin), cell));
          }
        }
      }
      return Optional.of(new Headings(places, ignored.stream().limit(MAX_IGNORED).toList(), width));
    }

    Line read(long row, CSVRecord record) {
      Map<Heading, String> cells = new EnumMap<>(Heading.class);
      places.forEach(
          (heading, place) -> {
            String cell =
                place < record.size() ? CharMatcher.whitespace().trimFrom(record.get(place)) : "";
            if (!cell.isEmpty()) {
              cells.put(heading, Verbatim.unguarded(Csv.unguarded(cell)));
            }
          });
      return new Line(row, cells, !record.stream().skip(width).allMatch(String::isBlank));
    }
  }
}
