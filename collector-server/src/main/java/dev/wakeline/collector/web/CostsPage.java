package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.wakeline.collector.attribution.Accounts;
import dev.wakeline.collector.attribution.JobKey;
import dev.wakeline.collector.attribution.Part;
import dev.wakeline.collector.cost.Closings;
import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.Ranking;
import dev.wakeline.collector.cost.RankingQuery;
import dev.wakeline.collector.cost.StorageBill;
import dev.wakeline.collector.cost.StorageCost;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A ranking, with the way to the others.
 *
 * @param storage null if the ranking has its own or needs none, or it is still being worked out
 * @param list the address of its first page
 * @param month null unless it shows one month, or as much of it as there is
 * @param closing whether the reader has asked to close that month
 * @param obstacle why it cannot be closed
 */
record CostsPage(
    Status status,
    RankingQuery query,
    Kept<Ranking> ranking,
    @Nullable Kept<StorageBill> storage,
    Href list,
    Pager pager,
    List<YearMonth> monthsWithUsage,
    boolean hasDomains,
    @Nullable YearMonth month,
    boolean closing,
    @Nullable String obstacle) {
  static final String PATH = "/costs";

  static void register(Pages pages, KeptBills bills) {
    pages.getKept(PATH, "costs", (parameters, sql, clock) -> read(parameters, bills, sql, clock));
  }

  private static Optional<CostsPage> read(
      Parameters parameters, KeptBills bills, Sql sql, Clock clock) {
    RankingQuery query = RankingQuery.from(parameters, sql, clock);
    Paging paging = Paging.from(parameters);
    Optional<Kept<Ranking>> ranked = bills.ranking(query, paging, sql, clock);
    Kept<StorageBill> storage =
        needsStorage(query) ? bills.storageIn(query.period(), sql, clock).orElse(null) : null;
    Href list =
        Href.keeping(
            PATH,
            parameters,
            "by",
            "domain",
            "month",
            "from",
            "to",
            "of",
            "overhead",
            "asKnown",
            "limit");
    YearMonth first = YearMonth.from(query.period().from());
    boolean ofMonth =
        parameters.optional("from").or(() -> parameters.optional("to")).isEmpty()
            || query.period().equals(Period.of(first));
    return ranked.map(
        ranking ->
            new CostsPage(
                Status.read(sql),
                query,
                ranking,
                storage,
                list,
                Pager.of(
                    list,
                    "cursor",
                    paging,
                    new Page<>(ranking.value().items(), ranking.value().next())),
                Accounts.live(sql).months(),
                !new Domains(sql).all().isEmpty(),
                ofMonth ? first : null,
                ofMonth && parameters.flag("close"),
                ofMonth ? new Closings(sql, clock).obstacleTo(first).orElse(null) : null));
  }

  Ranking bill() {
    return storage == null || storage.value().count() == 0
        ? ranking.value()
        : ranking.value().beside(storage.value().total());
  }

  boolean awaitsStorage() {
    return needsStorage(query) && storage == null;
  }

  private static boolean needsStorage(RankingQuery query) {
    return query.includesStorage() && !query.goesByDomains();
  }

  static Href href(YearMonth month) {
    return Href.to(PATH).with("month", month);
  }

  Href with(String name, Enum<?> choice) {
    Href changed = list.with(name, word(choice));
    return changed.with(choice instanceof RankingQuery.Of ? "overhead" : "domain", null);
  }

  /** The month as it would be closed, by domain if there is any. */
  Href closingPreview() {
    return href(requireNonNull(month)).with("by", hasDomains ? "domain" : null).with("close", true);
  }

  /** One domain's tables count as a part of the ranking by domain. */
  RankingQuery.By tab() {
    return query.goesByDomains() ? RankingQuery.By.DOMAIN : query.by();
  }

  static String word(Enum<?> choice) {
    return Ascii.toLowerCase(choice.name());
  }

  Href csv() {
    return Href.to("/api/v1/costs").withAllOf(list).with("format", "csv");
  }

  /** Where an item is explained. Null if nowhere. */
  @Nullable Href hrefOf(Ranking.Item item) {
    Href period = Href.to("/").with("from", query.period().from()).with("to", query.period().to());
    if (item.urn() != null) {
      return TableCostPage.href(item.urn(), item.incarnation()).withAllOf(period);
    }
    if (item.kind().equals("domain")) {
      return list.with("by", null).with("domain", item.key());
    }
    if (item.kind().equals("job") && !item.key().startsWith(JobKey.Reading.LABEL)) {
      return Href.job(item.key()).withAllOf(period);
    }
    return item.kind().equals("unattributed")
        ? Href.to("/applications").with("unattributed", true).withAllOf(period)
        : null;
  }

  static String labelOf(Ranking.Item item) {
    Urn urn = item.urn();
    if (item.kind().equals("domain")) {
      return Words.domain(item.key());
    }
    if (urn == null) {
      // The other keys are names, which stay as they are.
      boolean worded =
          item.key().equals("(" + item.kind() + ")")
              || (item.kind().equals("job") && item.key().startsWith(JobKey.Reading.LABEL));
      return worded ? Say.toldAsText(item.key()) : item.key();
    }
    String by = item.key().substring(urn.toString().length());
    return by.isEmpty() ? urn.label() : Say.toldAsText(urn.label() + by);
  }

  static String labelOf(RankingQuery.By by) {
    return switch (by) {
      case DOMAIN -> Say.text("by domain");
      case TABLE -> Say.text("by table");
      case JOB -> Say.text("by job");
      case USER -> Say.text("by user");
      case QUEUE -> Say.text("by queue");
    };
  }

  static String labelOf(RankingQuery.Of of) {
    return switch (of) {
      case ALL -> Say.text("all");
      case WASTE -> Say.text("waste");
      case FAILED -> Say.text("failed");
      case IDLE -> Say.text("idle||cost");
    };
  }

  static String labelOf(Part part) {
    return switch (part) {
      case TABLES -> Say.text("All tables");
      case QUERIES -> Say.text("queries");
      case OVERHEAD -> Say.text("overhead");
      case UNATTRIBUTED -> Say.text("unattributed");
    };
  }

  static String headingOf(RankingQuery.By by) {
    return switch (by) {
      case DOMAIN -> Say.text("Domain");
      case TABLE -> Say.text("Table");
      case JOB -> Say.text("Job");
      case USER -> Say.text("User");
      case QUEUE -> Say.text("Queue");
    };
  }

  boolean storageIsPriced() {
    StorageCost all = ranking.value().storage();
    return all != null && all.amount() != null;
  }

  String storageOf(StorageCost cost) {
    return storageIsPriced() ? Money.storageAmount(cost) : Money.hours(cost.gibMonths());
  }

  /** A heading of amounts, which names their unit where that is not money. */
  String inUnit(String heading) {
    return ranking.value().billing().currency() == null
        ? Say.text("{0}, vcore-h", heading)
        : heading;
  }
}
