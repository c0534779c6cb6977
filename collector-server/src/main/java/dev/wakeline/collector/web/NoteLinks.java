package dev.wakeline.collector.web;

import static com.google.common.base.Strings.emptyToNull;

import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.dictionary.Part;
import dev.wakeline.collector.dictionary.Revision;
import dev.wakeline.collector.dictionary.Subject;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import org.jspecify.annotations.Nullable;

/**
 * The addresses around the note on a dataset or a column.
 *
 * @param incarnation only of a dropped dataset, since another may bear its name now
 */
record NoteLinks(Urn urn, @Nullable Integer incarnation, @Nullable String column) {
  static NoteLinks of(DatasetView dataset) {
    return new NoteLinks(dataset.urn(), dataset.dropped() ? dataset.incarnation() : null, null);
  }

  static NoteLinks of(Subject subject) {
    Dataset dataset = subject.dataset();
    return new NoteLinks(
        dataset.urn(),
        dataset.dropped() ? dataset.incarnation() : null,
        emptyToNull(subject.column()));
  }

  static NoteLinks of(Revision edit) {
    return new NoteLinks(edit.urn(), edit.incarnation(), edit.column());
  }

  static NoteLinks of(NoteView.Origin origin) {
    return new NoteLinks(origin.urn(), null, origin.column());
  }

  static Href tagged(String tag) {
    return Href.to("/").with("tag", tag);
  }

  static String nameOf(Part part) {
    return switch (part) {
      case DESCRIPTION -> Say.text("Description");
      case GRAIN -> Say.text("Grain");
      case TAGS -> Say.text("Tags");
      case VALUES -> Say.text("Meanings of values");
    };
  }

  NoteLinks onColumn(@Nullable String name) {
    return new NoteLinks(urn, incarnation, name);
  }

  String label() {
    return urn.label() + (column == null ? "" : "." + column);
  }

  /** The dataset's page, at the column's row. */
  String shown() {
    return at("/dataset") + (column == null ? "" : "#" + SchemaPanel.idOf(column));
  }

  Href edit() {
    return at(NotePage.PATH).with("column", column);
  }

  Href history() {
    return at(RevisionsPage.PATH).with("column", column);
  }

  Href export() {
    return at(DictionaryPage.EXPORT);
  }

  private Href at(String path) {
    return Href.to(path).with("urn", urn).with("incarnation", incarnation);
  }
}
