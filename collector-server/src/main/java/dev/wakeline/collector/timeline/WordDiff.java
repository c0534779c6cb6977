package dev.wakeline.collector.timeline;

import com.fasterxml.jackson.annotation.JsonValue;
import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import com.github.difflib.patch.DeltaType;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;

/** How two statements differ, word by word. What is the same is given as the newer one has it. */
public final class WordDiff {
  /**
   * The search takes time in proportion to this. Past it, all between the common ends has changed.
   */
  private static final int MAX_EDITS = 500;

  private static final int CONTEXT_WORDS = 30;
  private static final int MAX_PIECE_LENGTH = 4_000;
  private static final String LEFT_OUT = " … ";

  /** A stretch of text. An ellipsis stands for what is left out of a long one. */
  public record Piece(Kind kind, String text) {}

  /** Which of the two statements have it. */
  public enum Kind {
    SAME,
    REMOVED,
    ADDED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  private final List<Piece> pieces = new ArrayList<>();

  private WordDiff() {}

  static List<Piece> between(Wording before, Wording after) {
    WordDiff diff = new WordDiff();
    int done = 0;
    for (Change edit : edits(before.keys(), after.keys())) {
      diff.addSame(after, done, edit.startRevised);
      diff.add(Kind.REMOVED, before.shown(edit.startOriginal, edit.endOriginal));
      diff.add(Kind.ADDED, after.shown(edit.startRevised, edit.endRevised));
      done = edit.endRevised;
    }
    diff.addSame(after, done, after.keys().size());
    return diff.pieces;
  }

  private static List<Change> edits(List<String> before, List<String> after) {
    try {
      return new MyersDiff<String>()
          .computeDiff(before, after, new EditLimit()).stream()
              .sorted(
                  Comparator.comparingInt((Change edit) -> edit.startRevised)
                      .thenComparingInt(edit -> edit.startOriginal))
              .toList();
    } catch (CancellationException tooMany) {
      int start = commonStart(before, after);
      int end =
          commonStart(
              Lists.reverse(before.subList(start, before.size())),
              Lists.reverse(after.subList(start, after.size())));
      return List.of(
          new Change(DeltaType.CHANGE, start, before.size() - end, start, after.size() - end));
    }
  }

  private static int commonStart(List<String> one, List<String> other) {
    int length = 0;
    while (length < Math.min(one.size(), other.size())
        && one.get(length).equals(other.get(length))) {
      length++;
    }
    return length;
  }

  private void addSame(Wording text, int from, int to) {
    add(
        Kind.SAME,
        to - from <= 3 * CONTEXT_WORDS
            ? text.shown(from, to)
            : text.shown(from, from + CONTEXT_WORDS)
                + LEFT_OUT
                + text.shown(to - CONTEXT_WORDS, to));
  }

  private void add(Kind kind, String text) {
    if (text.length() > MAX_PIECE_LENGTH) {
      int half = MAX_PIECE_LENGTH / 2;
      pieces.add(
          new Piece(
              kind,
              text.substring(0, text.offsetByCodePoints(half, 1))
                  + LEFT_OUT
                  + text.substring(text.offsetByCodePoints(text.length() - half, 1))));
    } else if (!text.isEmpty()) {
      pieces.add(new Piece(kind, text));
    }
  }

  private static final class EditLimit implements DiffAlgorithmListener {
    @Override
    public void diffStart() {}

    @Override
    public void diffStep(int edits, int most) {
      if (edits > MAX_EDITS) {
        throw new CancellationException();
      }
    }

    @Override
    public void diffEnd() {}
  }
}
