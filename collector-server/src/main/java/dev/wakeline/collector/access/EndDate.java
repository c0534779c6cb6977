package dev.wakeline.collector.access;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Sql;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last day of a grant, which lasts to the end of that day in the zone. */
public record EndDate(LocalDate lastDay, ZoneId zone) {
  public static final int MAX_DAYS = 366;

  /** 2026-03-09, 2026/3/9, 2026.3.9, 2026年3月9日 and 20260309. */
  private static final List<Pattern> YEAR_FIRST =
      List.of(
          Pattern.compile("(\\d{4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2}) ?[日号]?"),
          Pattern.compile("(\\d{4})(\\d{2})(\\d{2})"));

  /** In the one time zone that a site has set, which is that of its bill. */
  public static EndDate today(Sql sql, Instant now) {
    ZoneId zone = Billing.read(sql).timeZone();
    return new EndDate(LocalDate.ofInstant(now, zone), zone);
  }

  static EndDate endingAt(Instant end, ZoneId zone) {
    return new EndDate(LocalDate.ofInstant(end.minusMillis(1), zone), zone);
  }

  static EndDate typed(String text, EndDate today) {
    LocalDate day = dayIn(Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
    Fields.check(!day.isBefore(today.lastDay), "The last day is already past.");
    LocalDate latest = today.lastDay.plusDays(MAX_DAYS);
    Fields.check(
        !day.isAfter(latest),
        "Access is given for a year at most, so the last day can be %s at the latest."
            .formatted(latest));
    return new EndDate(day, today.zone);
  }

  private static LocalDate dayIn(String text) {
    Matcher parts =
        YEAR_FIRST.stream()
            .map(form -> form.matcher(text))
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow(
                () ->
                    Problem.badRequest("Give the last day with its year first, as in 2026-03-09."));
    try {
      return LocalDate.of(
          Integer.parseInt(parts.group(1)),
          Integer.parseInt(parts.group(2)),
          Integer.parseInt(parts.group(3)));
    } catch (DateTimeException e) {
      throw Problem.badRequest("The calendar has no day %s.".formatted(text));
    }
  }

  /** The first instant without access. */
  Instant end() {
    return lastDay.plusDays(1).atStartOfDay(zone).toInstant();
  }
}
