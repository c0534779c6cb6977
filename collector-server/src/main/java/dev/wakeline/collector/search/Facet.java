package dev.wakeline.collector.search;

import com.google.common.base.Ascii;
import dev.wakeline.collector.store.Keys;

/** What a search can be narrowed by. A value has to match as a whole. */
public enum Facet {
  KIND,
  PLATFORM,
  SYSTEM,
  DATABASE,
  OWNER,
  TAG,
  /** It has no terms, since a change of rules would have to write them all again. */
  DOMAIN;

  /** Its name in a URL. */
  public String parameter() {
    return Ascii.toLowerCase(name());
  }

  String term(String value) {
    return Terms.whole(Keys.of(name(), Folding.fold(value)));
  }
}
