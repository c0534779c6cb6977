package dev.wakeline.collector.dictionary;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from saving 0012 as 12, 1-2 as a date, or a long number without its end. */
final class Verbatim {
  private static final String GUARD = "'";
  private static final String PIECE =
      "[\\p{Nd} .,:/%()$¥￥€年月日时分秒e+-]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+";

  /** A text that had a guard of its own gets another. Csv guards what begins with a sign. */
  private static final Pattern CONVERTED =
      Pattern.compile("(?i)'*+(?![-+])(?:true|false|(?=.*\\p{Nd})(?:" + PIECE + "){1,100}+)");

  private Verbatim() {}

  static String guarded(String text) {
    return CONVERTED.matcher(text).matches() ? GUARD + text : text;
  }

  static String unguarded(String cell) {
    return cell.startsWith(GUARD) && CONVERTED.matcher(cell).matches() ? cell.substring(1) : cell;
  }
}
