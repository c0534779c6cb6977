package dev.wakeline.cli;

import java.io.PrintWriter;

/** What doctor prints, and how many problems it found. */
final class Report {
  private final PrintWriter out;
  private boolean begun;
  private int problems;

  Report(PrintWriter out) {
    this.out = out;
  }

  void heading(String title) {
    if (begun) {
      out.println();
    }
    begun = true;
    out.println(title);
  }

  void line(String text) {
    out.println(("  " + Text.line(text)).stripTrailing());
  }

  void table(Table table) {
    table.print(out);
  }

  void ok(String text) {
    line("OK: " + text);
  }

  void problem(String text) {
    problems++;
    line("PROBLEM: " + text);
  }

  int problems() {
    return problems;
  }

  /** A path as a shell takes it. */
  static String quoted(Object path) {
    String text = path.toString();
    return text.matches("[\\w@%+=:,./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
