package dev.wakeline.inventory.sql;

import java.sql.SQLException;
import java.util.regex.Pattern;

/** Why a question has no answer, in words that hold no value of the table. */
final class Unanswered extends Exception {
  private static final Pattern STATE = Pattern.compile("[0-9A-Z]{5}");

  Unanswered(String reason) {
    super(reason, null, false, false);
  }

  /** Servers quote the row or value at which they failed, so only their codes are passed on. */
  static Unanswered of(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    String codes =
        (STATE.matcher(state).matches() ? "SQLState " + state + ", " : "")
            + "code "
            + failure.getErrorCode();
    return new Unanswered(meaningOf(state, failure.getErrorCode()) + " (" + codes + ")");
  }

  private static String meaningOf(String state, int code) {
    if (state.equals("42S02") || state.equals("42P01")) {
      return "the server has no such table";
    } else if (state.equals("42501") || (state.equals("42000") && (code == 1142 || code == 1143))) {
      return "the account may not read the table";
    }
    return state.startsWith("42")
        ? "the server refused the query; its log says why"
        : "the query failed; the server's log says why";
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
