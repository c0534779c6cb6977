package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.Revision;
import dev.wakeline.collector.dictionary.Revisions;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.search.TagsInUse;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The dictionary as a whole: its latest edits, its tags, and the way to and from spreadsheets.
 *
 * @param refusal why the database that was typed cannot be exported
 */
record DictionaryPage(
    Status status,
    List<Revision> edits,
    Pager pager,
    List<String> tags,
    String database,
    @Nullable String refusal) {
  static final String PATH = "/dictionary";
  static final String EXPORT = "/dictionary/export";
  private static final int TAGS_SHOWN = 100;

  static DictionaryPage read(Parameters parameters, @Nullable String refusal, Sql sql) {
    Paging paging = Paging.from(parameters);
    Page<Revision> edits = new Revisions(sql).recent(paging);
    return new DictionaryPage(
        Status.read(sql),
        edits.items(),
        Pager.of(Href.keeping(PATH, parameters, "limit"), "cursor", paging, edits),
        TagsInUse.list(TAGS_SHOWN, sql),
        parameters.optional("database").orElse(""),
        refusal);
  }
}
