package dev.wakeline.collector.language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A text with slots, such as "Cut at {0}." A slot written {0:told} holds a text that is itself to
 * be translated.
 *
 * @param words what stands before each slot, and after the last
 */
public record Phrase(List<String> words, List<Slot> slots) {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)(:told)?}");
  private static final int MAX_WAYS = 8;

  /** The place of one value. */
  public record Slot(int index, boolean told) {}

  public static Phrase parse(String text) {
    List<String> words = new ArrayList<>();
    List<Slot> slots = new ArrayList<>();
    Matcher slot = SLOT.matcher(text);
    int end = 0;
    for (; slot.find(); end = slot.end()) {
      words.add(text.substring(end, slot.start()));
      slots.add(new Slot(Integer.parseInt(slot.group(1)), slot.group(2) != null));
    }
    words.add(text.substring(end));
    return new Phrase(List.copyOf(words), List.copyOf(slots));
  }

  /** Hands over the words and the slots, in their order. */
  public void write(Consumer<String> ofWords, Consumer<Slot> ofSlot) {
    ofWords.accept(words.get(0));
    for (int at = 0; at < slots.size(); at++) {
      ofSlot.accept(slots.get(at));
      ofWords.accept(words.get(at + 1));
    }
  }

  /**
   * The values, in the order of the slots, with which this phrase gives the text. There are several
   * ways where a value holds the words that follow its slot.
   */
  List<List<String>> valuesIn(String text) {
    String last = words.get(slots.size());
    if (!text.startsWith(words.get(0)) || !text.endsWith(last)) {
      return List.of();
    }
    List<List<String>> ways = new ArrayList<>();
    divide(
        text.substring(0, text.length() - last.length()), words.get(0).length(), List.of(), ways);
    return ways;
  }

  private void divide(String text, int from, List<String> before, List<List<String>> ways) {
    if (from >= text.length()) {
      return;
    }
    if (before.size() == slots.size() - 1) {
      ways.add(append(before, text.substring(from)));
      return;
    }
    String next = words.get(before.size() + 1);
    for (int to = text.indexOf(next, from + 1); to >= 0; to = text.indexOf(next, to + 1)) {
      int found = ways.size();
      divide(text, to + next.length(), append(before, text.substring(from, to)), ways);
      // If the other slots do not fit into this much of the text, they fit into no less.
      if (ways.size() == found || ways.size() >= MAX_WAYS) {
        return;
      }
    }
  }

  private static List<String> append(List<String> values, String value) {
    return Stream.concat(values.stream(), Stream.of(value)).toList();
  }

  int lengthOfWords() {
    return words.stream().mapToInt(String::length).sum();
  }
}
