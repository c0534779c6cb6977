package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.Revision;
import dev.wakeline.collector.dictionary.Subject;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.util.List;

/** The edits of what is written of one dataset, or one of its columns. */
record RevisionsPage(NoteLinks links, List<Revision> edits, Pager pager) {
  static final String PATH = "/dictionary/history";

  static RevisionsPage read(Parameters parameters, Sql sql) {
    Subject subject = Subject.named(parameters, sql);
    NoteLinks links = NoteLinks.of(subject);
    Paging paging = Paging.from(parameters);
    Page<Revision> edits = subject.history(paging, sql);
    Href list = links.history().with("limit", parameters.optional("limit").orElse(null));
    return new RevisionsPage(links, edits.items(), Pager.of(list, "cursor", paging, edits));
  }
}
