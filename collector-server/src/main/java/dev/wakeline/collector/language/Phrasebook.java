package dev.wakeline.collector.language;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The Chinese for what the pages say, under its English.
 *
 * <p>The collector's own sentences are made in English, for the API and for messages, and many are
 * stored or come from a source. A page finds the phrase of such a sentence by its wording.
 */
public final class Phrasebook {
  /** Under zh/pages. */
  static final List<String> PAGE_TOPICS =
      List.of(
          "common",
          "frame",
          "accounts",
          "search",
          "dictionary",
          "metrics",
          "lineage",
          "changes",
          "runs",
          "setup",
          "cost",
          "workflows",
          "health");

  /** Under zh/sentences. */
  static final List<String> SENTENCE_TOPICS =
      List.of(
          "common",
          "accounts",
          "search",
          "dictionary",
          "metrics",
          "lineage",
          "changes",
          "runs",
          "setup",
          "cost",
          "workflows",
          "health");

  private record Translation(Phrase english, Phrase chinese) {}

  private static final class Loaded {
    static final Phrasebook CHINESE = new Phrasebook();
  }

  private final Map<String, Phrase> phrases = new HashMap<>();
  private final List<Translation> sentencesWithSlots;

  private Phrasebook() {
    Map<String, Phrase> sentences = read("sentences", SENTENCE_TOPICS);
    phrases.putAll(sentences);
    phrases.putAll(read("pages", PAGE_TOPICS));
    sentencesWithSlots =
        sentences.entrySet().stream()
            .map(entry -> new Translation(Phrase.parse(entry.getKey()), entry.getValue()))
            .filter(sentence -> !sentence.english.slots().isEmpty())
            .sorted(Comparator.comparingInt(sentence -> -sentence.english.lengthOfWords()))
            .toList();
  }

  public static Phrasebook chinese() {
    return Loaded.CHINESE;
  }

  private static Map<String, Phrase> read(String kind, List<String> topics) {
    Map<String, Phrase> phrases = new HashMap<>();
    for (String topic : topics) {
      entries(kind, topic).forEach((key, text) -> phrases.putIfAbsent(key, Phrase.parse(text)));
    }
    return phrases;
  }

  static Map<String, String> entries(String kind, String topic) {
    try (InputStream file =
        Resources.getResource("zh/" + kind + "/" + topic + ".yaml").openStream()) {
      return new YAMLMapper().readValue(file, new TypeReference<Map<String, String>>() {});
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Optional<Phrase> phraseFor(String english) {
    return Optional.ofNullable(phrases.get(english));
  }

  /** Empty if the sentence is not known, as an engine's own error is not. */
  public Optional<String> translate(String sentence) {
    return phraseFor(sentence)
        .filter(phrase -> phrase.slots().isEmpty())
        .map(phrase -> phrase.words().get(0))
        .or(
            () ->
                sentencesWithSlots.stream()
                    .flatMap(
                        known ->
                            known
                                .english
                                .valuesIn(sentence)
                                .map(values -> fill(known, values))
                                .stream())
                    .findFirst());
  }

  private String fill(Translation known, List<String> values) {
    StringBuilder text = new StringBuilder();
    known.chinese.write(
        text::append,
        slot -> {
          String value = values.get(slot.index());
          text.append(slot.told() ? translate(value).orElse(value) : value);
        });
    return text.toString();
  }
}
