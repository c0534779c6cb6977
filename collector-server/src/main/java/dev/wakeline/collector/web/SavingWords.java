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
      return saving.partial() ? Say.text("unknown") : Say.text("nothing||saved");
    }
    String all =
        parts.size() == 1 ? parts.get(0) : Say.text("{0} and {1}", parts.get(0), parts.get(1));
    return saving.partial() ? Money.atLeast(all) : all;
  }

  public static String compute(Saving saving, Billing billing, boolean anyJob) {
    String sure = Money.inWords(saving.compute(), billing);
    if (!saving.perhaps().nothing()) {
      return Say.text("{0}, perhaps {1} more", sure, Money.inWords(saving.perhaps(), billing));
    }
    if (saving.compute().nothing()) {
      return anyJob ? Money.notMetered() : Say.text("none");
    }
    return sure;
  }

  public static String storage(Saving saving, Billing billing) {
    Long bytes = saving.bytes();
    if (bytes == null || bytes == 0) {
      return bytes == null ? Say.text("not measured") : Say.text("none");
    }
    return saving.storage() == null
        ? Words.size(bytes)
        : Money.amount(saving.storage(), /* ofNothing= */ false) + " " + billing.currency();
  }
}
