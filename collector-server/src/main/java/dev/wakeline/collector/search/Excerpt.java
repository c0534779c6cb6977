package dev.wakeline.collector.search;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Plain text in pieces, of which those that a query has matched are marked. */
public record Excerpt(@JsonValue List<Piece> pieces) {
  private static final int LENGTH = 120;
  private static final int BEFORE_MATCH = 24;
  private static final String CUT = "…";

  public record Piece(String text, boolean matched) {}

  /** All of the text. */
  public static Excerpt whole(String text, List<String> words) {
    return between(text, marksIn(text, words), 0, text.length());
  }

  /** A line's worth of it, with the first match. */
  public static Excerpt around(String text, List<String> words) {
    BitSet marks = marksIn(text, words);
    int first = marks.nextSetBit(0);
    int start =
        first < LENGTH / 2
            ? 0
            : Math.max(0, Math.min(first - BEFORE_MATCH, text.length() - LENGTH));
    int end = Math.min(text.length(), start + LENGTH);
    return between(text, marks, characterAt(text, start), characterAt(text, end));
  }

  public boolean matched() {
    return pieces.stream().anyMatch(Piece::matched);
  }

  private static BitSet marksIn(String text, List<String> words) {
    String folded = Folding.fold(text);
    BitSet marks = new BitSet();
    for (String word : words) {
      for (int at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
        marks.set(at, at + word.length());
      }
    }
    return marks;
  }

  private static Excerpt between(String text, BitSet marks, int start, int end) {
    List<Piece> pieces = new ArrayList<>();
    if (start > 0) {
      pieces.add(new Piece(CUT, false));
    }
    for (int from = start; from < end; ) {
      int change = marks.get(from) ? marks.nextClearBit(from) : marks.nextSetBit(from);
      int to = change < 0 ? end : Math.min(change, end);
      pieces.add(new Piece(text.substring(from, to), marks.get(from)));
      from = to;
    }
    if (end < text.length()) {
      pieces.add(new Piece(CUT, false));
    }
    return new Excerpt(pieces);
  }

  /** A cut must not fall between the halves of a surrogate pair. */
  private static int characterAt(String text, int at) {
    return at > 0 && at < text.length() && Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
  }
}
