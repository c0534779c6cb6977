package dev.wakeline.collector.web;

import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.sensitive.Census;
import dev.wakeline.collector.sensitive.MaskStates;
import dev.wakeline.collector.sensitive.SensitiveList;
import dev.wakeline.collector.sensitive.SensitiveQuery;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.function.Function;

/** Where sensitive data lies, and whether it is masked. */
record SensitivePage(
    Status status,
    Kept<Census> census,
    SensitiveQuery query,
    SensitiveList list,
    List<String> classes,
    List<DomainChoice> domains,
    Pager pager,
    Href csv) {
  static final String PATH = "/sensitive";

  /** Reads the catalog. The rest asks Ranger, and so is left until the transaction is over. */
  static Function<MaskStates, SensitivePage> read(Kept<Census> census, Parameters asked, Sql sql) {
    Status status = Status.read(sql);
    SensitiveQuery query = SensitiveQuery.from(asked, census.value(), sql);
    List<String> classes = SensitiveQuery.classesIn(census.value(), sql);
    List<DomainChoice> domains = DomainChoice.all(sql);
    Paging paging = Paging.from(asked);
    Href here = Href.keeping(PATH, asked, SensitiveQuery.PARAMETERS.toArray(String[]::new));
    return masks -> {
      SensitiveList list = SensitiveList.of(census.value(), query, masks, paging);
      return new SensitivePage(
          status,
          census,
          query,
          list,
          classes,
          domains,
          Pager.of(here, "cursor", paging, new Page<>(list.items(), list.next())),
          Href.to("/api/v1/sensitive").withAllOf(here).with("format", "csv"));
    };
  }
}
