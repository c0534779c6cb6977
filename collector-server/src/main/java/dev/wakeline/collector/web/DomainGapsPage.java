package dev.wakeline.collector.web;

import com.google.common.base.Ascii;
import dev.wakeline.collector.domains.Census;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Kept;
import dev.wakeline.collector.store.Sql;
import java.util.Optional;

/** The tables that match no rule, or several. */
record DomainGapsPage(
    Status status, Census.Match match, Kept<Census> census, PlacementList tables) {
  static final String PATH = "/domains/tables";

  static Href href(Census.Match match) {
    return Href.to(PATH).with("match", Ascii.toLowerCase(match.name()));
  }

  static Href href(Census.Gap gap) {
    return href(Census.Match.NONE)
        .with("q", gap.database().authority() + "/" + gap.database().name() + ".");
  }

  static Optional<DomainGapsPage> read(KeptCensus kept, Parameters asked, Sql sql) {
    Census.Match match = asked.choice("match", Census.Match.NONE);
    return kept.of(new Domains(sql).rules(), sql)
        .map(
            census ->
                new DomainGapsPage(
                    Status.read(sql),
                    match,
                    census,
                    PlacementList.of(
                        census.value().tablesMatching(match), href(match), asked, sql)));
  }
}
