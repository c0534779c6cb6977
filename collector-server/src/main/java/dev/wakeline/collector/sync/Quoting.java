package dev.wakeline.collector.sync;

import com.google.common.base.CharMatcher;
import java.util.regex.Pattern;

/** Puts names and texts into SQL and job files so that they stay what they are. */
final class Quoting {
  /** DataX fills these in wherever they stand, and more than once, so nothing escapes them. */
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{|\\$\\w");

  private Quoting() {}

  /** For MySQL and Hive alike. */
  static String name(String name) {
    if (CharMatcher.javaIsoControl().matchesAnyOf(name)) {
      throw Refusal.of("A job cannot hold a name with a control character: " + Visible.of(name));
    }
    return "`" + withoutVariable(name).replace("`", "``") + "`";
  }

  static String withoutVariable(String text) {
    if (VARIABLE.matcher(text).find()) {
      throw Refusal.of("DataX would take the dollar sign for a variable in: " + text);
    }
    return text;
  }

  static String mySqlText(String text) {
    return "'"
        + text.replace("\\", "\\\\")
            .replace("'", "''")
            .replace("\t", "\\t")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
        + "'";
  }

  /** Hive's clients cut a script at any semicolon, and fill in variables, even inside quotes. */
  static String hiveText(String text) {
    String escaped =
        text.replace("\\", "\\\\").replace("'", "\\'").replace(";", "\\073").replace("$", "\\044");
    return "'" + (text.isEmpty() ? "" : Visible.of(escaped)) + "'";
  }
}
