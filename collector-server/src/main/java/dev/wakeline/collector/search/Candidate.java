package dev.wakeline.collector.search;

/** An entry that a search is looking at, with its address and its text folded. */
record Candidate(Stored stored, String address, String text) {
  static Candidate of(Stored stored) {
    return new Candidate(
        stored, Folding.fold(stored.entry().address()), Folding.fold(stored.entry().text()));
  }

  long id() {
    return stored.id();
  }

  Entry entry() {
    return stored.entry();
  }

  boolean holds(String word) {
    return text.contains(word) || address.contains(word);
  }

  boolean holdsInHeading(String word) {
    int at = text.indexOf(word);
    return at >= 0 && text.lastIndexOf('\n', at) < 0;
  }
}
