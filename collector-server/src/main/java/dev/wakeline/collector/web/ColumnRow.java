package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.dictionary.Note.Meaning;
import dev.wakeline.collector.dictionary.NoteView;
import dev.wakeline.collector.dictionary.PlainText;
import dev.wakeline.collector.identity.Definition;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** One column in a schema's panel. {@code position} counts from 1. */
record ColumnRow(int position, Definition.Field field, NoteView note) {
  /** Whether it holds every word. schema.js does the same with the row's text, as one types. */
  boolean matches(String filter) {
    if (filter.isEmpty()) {
      return true;
    }
    String text = texts().collect(joining(" ")).toLowerCase(Locale.ROOT);
    return Stream.of(filter.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(text::contains);
  }

  private Stream<String> texts() {
    NoteView.InheritedText inherited = note.inheritedText();
    List<Meaning> values =
        note.inheritedValues() == null ? note.values() : note.inheritedValues().values();
    return Stream.of(
            Stream.of(field.name(), field.type(), field.comment()),
            Stream.ofNullable(inherited == null ? note.description() : inherited.text())
                .map(PlainText::of),
            note.tags().stream(),
            values.stream().map(each -> each.value() + " " + each.meaning()))
        .flatMap(part -> part)
        .filter(Objects::nonNull);
  }
}
