package dev.wakeline.collector.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A text with slots, such as "Cut at {0}." A slot written {0:told} holds a text that is itself to
 * be translated.
 *
 * @param words what stands before each slot, and after the last
 */
public record Phrase(List<String> words, List<Slot> slots) {
  private static final Pattern SLOT = Pattern.compile("\\{(\\d)(:told)?}");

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

  /** The values, in the order of the slots, with which this phrase gives the text. */
  Optional<List<String>> valuesIn(String text) {
    String last = words.get(slots.size());
    if (!text.startsWith(words.get(0)) || !text.endsWith(last)) {
      return Optional.empty();
    }
    List<String> values = new ArrayList<>();
    int from = words.get(0).length();
    for (int at = 1; at <= slots.size(); at++) {
      int to =
          at == slots.size()
              ? text.length() - last.length()
              : text.indexOf(words.get(at), from + 1);
      if (to <= from) {
        return Optional.empty();
      }
      values.add(text.substring(from, to));
      from = to + words.get(at).length();
    }
    return Optional.of(values);
  }

  int lengthOfWords() {
    return words.stream().mapToInt(String::length).sum();
  }
}
