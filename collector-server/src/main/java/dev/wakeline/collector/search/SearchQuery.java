package dev.wakeline.collector.search;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What is searched for. With no words and no filters, every dataset matches.
 *
 * @param words folded. Each must occur somewhere in an entry
 */
public record SearchQuery(List<String> words, Map<Facet, String> filters, boolean includeDropped) {
  private static final int MAX_WORDS = 20;

  public SearchQuery {
    filters = Maps.immutableEnumMap(filters);
  }

  public static SearchQuery from(Parameters parameters) {
    String text = Folding.fold(parameters.optional("q").orElse("")).replace("`", "");
    List<String> words = Passage.wordsOf(text);
    if (words.size() > MAX_WORDS) {
      throw Problem.badRequest("q: give " + MAX_WORDS + " words at most.");
    }
    Map<Facet, String> filters = new EnumMap<>(Facet.class);
    for (Facet facet : Facet.values()) {
      parameters.optional(facet.parameter()).ifPresent(value -> filters.put(facet, value));
    }
    filters.computeIfPresent(
        Facet.KIND, (facet, typed) -> parameters.choice("kind", Kind.TABLE).name());
    return new SearchQuery(words, filters, parameters.flag("dropped"));
  }

  public static SearchQuery ownedBy(String owner) {
    return new SearchQuery(List.of(), ImmutableMap.of(Facet.OWNER, owner), false);
  }

  SearchQuery only(Kind kind) {
    Map<Facet, String> narrower = new HashMap<>(filters);
    narrower.put(Facet.KIND, kind.name());
    return new SearchQuery(words, narrower, includeDropped);
  }

  public boolean isBlank() {
    return words.isEmpty() && filters.isEmpty();
  }

  public Optional<Kind> kind() {
    return Optional.ofNullable(filters.get(Facet.KIND)).map(Kind::valueOf);
  }

  public Optional<String> domain() {
    return Optional.ofNullable(filters.get(Facet.DOMAIN));
  }

  /** The terms of the other filters. */
  List<String> facets() {
    return filters.entrySet().stream()
        .filter(it -> it.getKey() != Facet.DOMAIN)
        .map(it -> it.getKey().term(it.getValue()))
        .toList();
  }

  /** The term of what is called just as the words say. */
  String asName() {
    return Terms.ofName(String.join(" ", words));
  }
}
