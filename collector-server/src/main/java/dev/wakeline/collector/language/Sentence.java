package dev.wakeline.collector.language;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A told sentence with slots, and its Chinese. */
record Sentence(Phrase english, Phrase chinese) {
  /** Fewer fixed characters than this occur by chance in any English, as those of "{0} in {1}". */
  private static final int TELLING_LENGTH = 12;

  private static final Pattern END_OF_SENTENCE = Pattern.compile("[.?] |\\n");
  private static final CharMatcher OPENING_QUOTE = CharMatcher.anyOf("'\"“‘`");

  /** Empty if the text is not this sentence. {@code inner} reads the value of a told slot. */
  Optional<Reading> read(String text, Function<String, Optional<Reading>> inner) {
    List<Reading> readings = new ArrayList<>();
    for (List<String> values : english.valuesIn(text)) {
      fill(values, inner).ifPresent(readings::add);
    }
    return Reading.best(readings);
  }

  private Optional<Reading> fill(List<String> values, Function<String, Optional<Reading>> inner) {
    Reading whole = Reading.of(chinese.words().get(0), english.lengthOfWords());
    for (int at = 0; at < chinese.slots().size(); at++) {
      Phrase.Slot slot = chinese.slots().get(at);
      String value = values.get(slot.index());
      Optional<Reading> known = slot.told() ? inner.apply(value) : Optional.empty();
      if (!mayHold(slot.index(), value, known.isPresent())) {
        return Optional.empty();
      }
      whole =
          whole
              .then(known.orElse(slot.told() ? Reading.unknown(value) : Reading.of(value, 0)))
              .then(Reading.of(chinese.words().get(at + 1), 0));
    }
    return Optional.of(whole);
  }

  /** Only a quotation, after a colon or a quote mark, may run on over the end of a sentence. */
  private boolean mayHold(int slot, String value, boolean known) {
    String before = english.words().get(slot);
    if (before.endsWith(": ")
        || OPENING_QUOTE.trimTrailingFrom(before).length() < before.length()) {
      return true;
    }
    if (END_OF_SENTENCE.matcher(value).find()) {
      return false;
    }
    boolean couldBeAnyProse =
        before.isEmpty() && english.lengthOfWords() < TELLING_LENGTH && value.contains(" ");
    return known || !(couldBeAnyProse || value.contains("; "));
  }
}
