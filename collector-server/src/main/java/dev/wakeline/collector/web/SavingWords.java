package dev.wakeline.collector.web;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.unused.Saving;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** How a saving is written, on the pages and in a terminal. */
public final class SavingWords {
  private SavingWords() {}

  /** Money where there is a price, and else what would be freed. */
  public static String total(Saving saving, Billing billing) {
    BigDecimal amount = saving.amount();
    Long bytes = saving.bytes();
    List<String> parts = new ArrayList<>();
    if (amount != null && amount.signum() > 0) {
      parts.add(Money.amount(amount, /* ofNothing= */ false) + " " + billing.currency());
    } else {
      if (!saving.compute().nothing()) {
        parts.add(Money.inWords(saving.compute(), billing));
      }
      if (bytes != null && bytes > 0) {
        parts.add(Words.size(bytes));
      }
    }
    if (parts.isEmpty()) {
      return saving.partial() ? "unknown" : "nothing";
    }
    return (saving.partial() ? "at least " : "") + String.join(" and ", parts);
  }

  public static String compute(Saving saving, Billing billing, boolean anyJob) {
    String perhaps =
        saving.perhaps().nothing()
            ? ""
            : ", perhaps " + Money.inWords(saving.perhaps(), billing) + " more";
    if (saving.compute().nothing() && perhaps.isEmpty()) {
      return anyJob ? Money.NOT_METERED : "none";
    }
    return Money.inWords(saving.compute(), billing) + perhaps;
  }

  public static String storage(Saving saving, Billing billing) {
    Long bytes = saving.bytes();
    if (bytes == null || bytes == 0) {
      return bytes == null ? "not measured" : "none";
    }
    return saving.storage() == null
        ? Words.size(bytes)
        : Money.amount(saving.storage(), /* ofNothing= */ false) + " " + billing.currency();
  }
}
