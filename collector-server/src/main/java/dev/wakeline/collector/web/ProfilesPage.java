package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.profiles.Profiles;
import dev.wakeline.collector.profiles.ValuePatterns;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The patterns that are on, and the tables that have a profile.
 *
 * @param erased how many profiles or samples went with the pattern that was just turned off
 */
record ProfilesPage(
    Status status,
    List<ValuePatterns.Entry> patterns,
    List<Profiles.Latest> tables,
    Pager pager,
    String typed,
    @Nullable String erased,
    @Nullable String refusal) {
  static final String PATH = "/profiles";
  static final String TURN_OFF = "/profiles/off";

  static ProfilesPage read(Parameters parameters, Sql sql, @Nullable String refusal) {
    Paging paging = Paging.from(parameters);
    Page<Profiles.Latest> tables = new Profiles(sql).tables(paging);
    return new ProfilesPage(
        Status.read(sql),
        new ValuePatterns(sql).all(),
        tables.items(),
        Pager.of(Href.to(PATH), "cursor", paging, tables),
        parameters.optional("pattern").orElse(""),
        parameters.optional("erased", count -> Words.number(Long.parseLong(count))).orElse(null),
        refusal);
  }
}
