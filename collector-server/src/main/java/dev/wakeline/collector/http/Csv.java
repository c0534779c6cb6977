package dev.wakeline.collector.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file for a spreadsheet, in which no text can become a formula. */
public final class Csv {
  /** Without it, Excel reads the file in the machine's own code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Where a cell may begin: in some locales Excel splits at semicolons, whatever the quotes. */
  private static final CharMatcher BEFORE_A_CELL = CharMatcher.anyOf(";\t\r\n");

  private static final CharMatcher FORMULA = CharMatcher.anyOf("-=+@＝＋－＠");
  private static final char GUARD = '\'';

  /** With the guard among them, a text that had one of its own gets another, and keeps its own. */
  private static final CharMatcher PADDING =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\"" + GUARD));

  private final StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);

  private enum Format {
    JSON,
    CSV
  }

  public static boolean isWanted(Parameters parameters) {
    return parameters.choice("format", Format.JSON) == Format.CSV;
  }

  /** A null leaves its cell empty. */
  public void row(@Nullable Object... cells) {
    text.append(Arrays.stream(cells).map(Csv::cell).collect(joining(",", "", "\r\n")));
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    String plain = Objects.toString(value, "").strip();
    BitSet starts = formulaStarts(plain);
    StringBuilder cell = new StringBuilder();
    for (int at = 0; at < plain.length(); at++) {
      if (starts.get(at)) {
        cell.append(GUARD);
      }
      cell.append(plain.charAt(at));
    }
    return '"' + cell.toString().replace("\"", "\"\"") + '"';
  }

  /** The text of a cell as it was before {@link #row} guarded it. */
  public static String unguarded(String cell) {
    BitSet starts = formulaStarts(cell);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < cell.length(); at++) {
      if (!starts.get(at) || cell.charAt(at) != GUARD) {
        text.append(cell.charAt(at));
      }
    }
    return text.toString();
  }

  private static BitSet formulaStarts(String text) {
    BitSet starts = new BitSet();
    boolean formulaAhead = false;
    for (int at = text.length() - 1; at >= 0; at--) {
      char next = text.charAt(at);
      formulaAhead = FORMULA.matches(next) || (formulaAhead && PADDING.matches(next));
      if (formulaAhead && (at == 0 || BEFORE_A_CELL.matches(text.charAt(at - 1)))) {
        starts.set(at);
      }
    }
    return starts;
  }

  /** In characters. */
  public int length() {
    return text.length();
  }

  public void send(Context context, String fileName) {
    context
        .contentType("text/csv; charset=utf-8")
        .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
        .result(text.toString().getBytes(UTF_8));
  }
}
