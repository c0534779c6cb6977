package dev.wakeline.collector.sync;

import dev.wakeline.collector.http.Problem;
import io.javalin.http.HttpStatus;

/** The answer when no job would be right. */
final class Refusal {
  private Refusal() {}

  static Problem of(String reason) {
    return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, reason);
  }

  static Problem ofSetting(String name, String own) {
    return of(name + ": leave it out, since the table has its own: " + own);
  }

  static Problem ofColumn(String name, String from, String to) {
    return of(
        "DataX cannot copy the column %s from %s to %s. To go without it, name it in skip."
            .formatted(name, from, to));
  }
}
