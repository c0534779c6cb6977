package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.trend.Cause;
import dev.wakeline.collector.trend.Explanation;
import dev.wakeline.collector.trend.Explanations;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Why a table cost what it did on one day. */
record WhyPage(Status status, Explanation why) {
  static final String PATH = "/cost/why";

  static WhyPage read(Parameters parameters, Sql sql, Clock clock) {
    return new WhyPage(Status.read(sql), Explanations.read(parameters, sql, clock));
  }

  static Href href(Urn urn, LocalDate day) {
    return Href.to(PATH).with("urn", urn).with("day", day);
  }

  Href curve() {

    return TableCostPage.href(why.urn(), why.incarnation())
        .with("month", YearMonth.from(why.day().day()));
  }

  boolean withMoney() {
    return why.billing().currency() != null;
  }

  /** The usual day, if there is one, and then the day itself. */
  List<Explanation.Day> days() {
    return Stream.of(why.usual(), why.day()).filter(Objects::nonNull).toList();
  }

  /** Empty where there is no rise to be a part of. */
  String shareOfRise(Cost part) {
    Cost rise = requireNonNull(why.rise());
    BigDecimal amount = rise.amount();
    double share =
        rise.nothing() && (amount == null || amount.signum() == 0) ? 0 : Money.ratio(part, rise);
    return share == 0 ? "" : Math.round(100 * share) + "%";
  }

  /** An application's name is its user's text. */
  static String throughOf(Explanation.Sample run) {
    String through = run.through().shown();
    return through.startsWith("job ") ? Say.toldAsText(through) : through;
  }

  static String meaningOf(Cause cause) {
    return switch (cause) {
      case PRICE -> Say.text("another price, or another queue");
      case RUNS -> Say.text("more or fewer runs, at the usual cost of one");
      case FAILURES -> Say.text("runs that failed or were killed");
      case BACKFILL -> Say.text("writing partitions older than the usual ones");
      case USAGE_PER_RUN -> Say.text("each run took more, or less");
    };
  }
}
