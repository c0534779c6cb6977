package dev.wakeline.collector.web;

import dev.wakeline.collector.cost.Period;
import dev.wakeline.collector.cost.StorageBill;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;

/** What each table's files cost. {@code list} is the address of its first page. */
record StoragePage(
    Status status, Kept<StorageBill> whole, StorageBill bill, Href list, Pager pager) {
  static final String PATH = CostsPage.PATH + "/storage";

  static void register(Pages pages, KeptBills bills) {
    pages.getKept(
        PATH,
        "storage",
        (parameters, sql, clock) -> {
          Paging paging = Paging.from(parameters);
          return bills
              .storageIn(Period.from(parameters, sql, clock), sql, clock)
              .map(whole -> of(whole, paging, parameters, sql));
        });
  }

  private static StoragePage of(
      Kept<StorageBill> whole, Paging paging, Parameters parameters, Sql sql) {
    StorageBill bill = whole.value().page(paging);
    Href list = Href.keeping(PATH, parameters, "month", "from", "to", "limit");
    return new StoragePage(
        Status.read(sql),
        whole,
        bill,
        list,
        Pager.of(list, "cursor", paging, new Page<>(bill.items(), bill.next())));
  }

  static Href in(Period period) {
    return Href.to(PATH).with("from", period.from()).with("to", period.to());
  }

  Href csv() {
    return Href.to("/api/v1/costs/storage").withAllOf(list).with("format", "csv");
  }

  Href hrefOf(StorageBill.Item item) {
    return TableCostPage.href(item.urn(), item.incarnation()).withAllOf(in(bill.period()));
  }

  double shareOf(StorageBill.Item item) {
    return item.cost().gibMonths() / bill.total().gibMonths();
  }
}
