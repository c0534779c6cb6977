package dev.wakeline.collector.search;

import dev.wakeline.collector.identity.Urn;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be found, with all that it can be found by.
 *
 * @param key a dataset's id, a job's name, or the number of a metric, model or domain
 * @param address a dataset's URN, or else the name
 * @param facets the terms that stand for whole values, with a space between them
 * @param text its passages: first its own, which is its heading, and then one for each column
 */
record Entry(
    Kind kind,
    String key,
    String address,
    boolean dropped,
    @Nullable String owner,
    String facets,
    String text) {

  Optional<Urn> urn() {
    return kind.shelf() == Shelf.DATASETS ? Optional.of(Urn.stored(address)) : Optional.empty();
  }

  Passage heading() {
    int end = text.indexOf('\n');
    return new Passage(end < 0 ? text : text.substring(0, end));
  }

  List<Passage> columns() {
    return Passage.read(text).skip(1).toList();
  }

  boolean has(String facet) {
    return facets.contains(facet);
  }

  Set<String> terms() {
    Set<String> terms = new HashSet<>(Passage.wordsOf(facets));
    terms.addAll(Terms.ofText(Terms.IN_HEADING, Folding.fold(heading().line())));
    terms.addAll(Terms.ofText(Terms.ANYWHERE, Folding.fold(address + "\n" + text)));
    return terms;
  }
}
