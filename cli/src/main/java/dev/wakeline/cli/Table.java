package dev.wakeline.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Text in aligned columns. Every cell is made safe for a terminal. */
final class Table {
  private static final String GAP = "  ";
  private static final Pattern WIDE =
      Pattern.compile("[\\p{IsHan}\\u3000-\\u30FF\\uAC00-\\uD7A3\\uFF01-\\uFF60]");

  private final String indent;
  private final List<List<String>> rows = new ArrayList<>();
  private final Set<Integer> rightAligned = new HashSet<>();

  private Table(String indent) {
    this.indent = indent;
  }

  static Table headed(String... headings) {
    return new Table("").row(headings);
  }

  static Table indented() {
    return new Table(GAP);
  }

  Table alignRight(Integer... columns) {
    rightAligned.addAll(List.of(columns));
    return this;
  }

  /** Every row has the same number of cells. */
  Table row(String... cells) {
    rows.add(Arrays.stream(cells).map(Text::line).toList());
    return this;
  }

  /** Adds a name and its value, if there is a value. */
  Table fact(String name, String value) {
    return value.isEmpty() ? this : row(name, value);
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  /** Prints it as a titled part, unless it is empty. */
  void printUnder(String title, PrintWriter out) {
    if (!isEmpty()) {
      out.println();
      out.println(title);
      print(out);
    }
  }

  void print(PrintWriter out) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row.get(column))));
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - width(cell));
        line.append(rightAligned.contains(column) ? padding + cell : cell + padding).append(GAP);
      }
      out.println(line.toString().stripTrailing());
    }
  }

  /** Chinese, Japanese and Korean characters take two cells of a terminal. */
  private static int width(String cell) {
    return cell.codePointCount(0, cell.length()) + (int) WIDE.matcher(cell).results().count();
  }
}
