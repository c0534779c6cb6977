package dev.wakeline.collector.language;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import io.javalin.http.HttpStatus;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the Chinese whole. The property {@code only}, a regex, narrows it to some files. */
class PhrasebookTest {
  private static final Pattern ONLY = Pattern.compile(System.getProperty("only", ""));
  private static final Pattern SLOT_OR_TAG = Pattern.compile("\\{\\d|</?[a-z][^>]*>");
  private static final Pattern CAPITALISED = Pattern.compile("(?!Wakeline$)[A-Z][a-z]+( .*)?");
  private static final Pattern CONSTANT = Pattern.compile("\\b[A-Z][A-Z_]+\\b");
  private static final List<String> OF_JAVALIN = List.of("Endpoint {} not found");

  private static final List<Entry> PAGES = entries("pages", Phrasebook.PAGE_TOPICS);
  private static final List<Entry> SENTENCES = entries("sentences", Phrasebook.SENTENCE_TOPICS);
  private static final Map<String, Template> TEMPLATES = new TreeMap<>();
  private static final Map<String, List<Code>> CODE_OF_PAGES = new TreeMap<>();

  static {
    for (File file : new File("src/main/jte").listFiles()) {
      TEMPLATES.put(file.getName(), new Template(read(file)));
      CODE_OF_PAGES.put(file.getName(), TEMPLATES.get(file.getName()).expressions());
    }
    sources(new File("src/main/java/dev/wakeline/collector/web"))
        .filter(file -> !file.getName().equals("Say.java"))
        .forEach(file -> CODE_OF_PAGES.put(file.getName(), List.of(new Code(read(file)))));
  }

  private record Entry(String file, String english, String chinese) {
    @Override
    public String toString() {
      return file + ": \"" + english + "\"";
    }
  }

  @Test
  void everyPhraseOfThePagesHasItsChinese() {
    Set<String> known = everyEntry().map(Entry::english).collect(toSet());
    List<String> faults = new ArrayList<>();
    CODE_OF_PAGES.forEach(
        (file, codes) ->
            codes.stream()
                .flatMap(code -> code.phrases().stream())
                .filter(phrase -> !known.contains(phrase))
                .forEach(phrase -> faults.add(file + ": \"" + phrase + "\"")));

    assertNone("Add these to a file of zh/pages", faults.stream());
  }

  @Test
  void noTemplateSaysAnythingInEnglishAlone() {
    Set<String> known = everyEntry().map(Entry::english).collect(toSet());
    List<String> faults = new ArrayList<>();
    TEMPLATES.forEach(
        (file, template) -> {
          template.bareWords().forEach(words -> faults.add(file + ": " + words));
          for (Code code : template.expressions()) {
            code.literals().stream()
                .filter(CAPITALISED.asMatchPredicate())
                .filter(text -> !code.phrases().contains(text))
                .filter(text -> !(code.text().contains("Say.") && known.contains(text)))
                .forEach(text -> faults.add(file + ": \"" + text + "\""));
          }
        });

    assertNone("Pass these through Say, or mark an example translate=\"no\"", faults.stream());
  }

  @Test
  void theChineseHasTheSlotsAndMarkupOfItsEnglish() {
    assertNone(
        "Give both sides the same slots and tags",
        everyEntry()
            .filter(entry -> !slotsAndTags(entry.english).equals(slotsAndTags(entry.chinese))));
  }

  @Test
  void aToldSentenceNumbersItsSlotsInOrder() {
    assertNone(
        "Number the English slots from {0}, each once, with words between them",
        SENTENCES.stream().filter(entry -> !canBeFound(Phrase.parse(entry.english))));
  }

  @Test
  void noEntryStandsTwice() {
    assertNone(
        "Keep one of each, or tell two meanings apart with a hint",
        Stream.of(PAGES, SENTENCES)
            .flatMap(kind -> kind.stream().collect(groupingBy(Entry::english)).values().stream())
            .filter(same -> same.size() > 1));
  }

  @Test
  void everyEntryIsStillSaidBySomeModule() {
    Set<String> phrases =
        CODE_OF_PAGES.values().stream()
            .flatMap(List::stream)
            .flatMap(code -> code.phrases().stream())
            .collect(toSet());
    Wording wording = wordingOfEveryModule();

    assertNone(
        "Nothing says these any more, so reword or remove them",
        everyEntry()
            .filter(entry -> !phrases.contains(entry.english))
            .filter(entry -> !Phrase.parse(entry.english).words().stream().allMatch(wording::has)));
  }

  private static Wording wordingOfEveryModule() {
    List<String> strings = new ArrayList<>(OF_JAVALIN);
    strings.add(read(new File("src/main/resources/openapi.yaml")));
    Arrays.stream(HttpStatus.values()).map(HttpStatus::getMessage).forEach(strings::add);
    for (DayOfWeek day : DayOfWeek.values()) {
      strings.add(day.name());
      strings.add(day.getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
    }
    TEMPLATES.values().stream()
        .flatMap(template -> template.expressions().stream())
        .forEach(code -> strings.addAll(code.literals()));
    sources(new File(".."))
        .filter(file -> file.getPath().replace('\\', '/').contains("/src/main/"))
        .map(PhrasebookTest::read)
        .forEach(
            source -> {
              strings.addAll(new Code(source).literals());
              CONSTANT.matcher(source).results().map(MatchResult::group).forEach(strings::add);
            });
    return new Wording(strings);
  }

  private static boolean canBeFound(Phrase phrase) {
    for (int at = 0; at < phrase.slots().size(); at++) {
      if (phrase.slots().get(at).index() != at || (at > 0 && phrase.words().get(at).isEmpty())) {
        return false;
      }
    }
    return true;
  }

  private static Set<String> slotsAndTags(String text) {
    return SLOT_OR_TAG.matcher(text).results().map(MatchResult::group).collect(toSet());
  }

  private static void assertNone(String advice, Stream<?> faults) {
    List<String> lines = faults.map(String::valueOf).filter(ONLY.asPredicate()).distinct().toList();
    assertThat(lines).withFailMessage("%s:%n%s", advice, String.join("\n", lines)).isEmpty();
  }

  private static Stream<Entry> everyEntry() {
    return Stream.concat(PAGES.stream(), SENTENCES.stream());
  }

  /** Read token by token, since a map would hide an entry that stands twice. */
  private static List<Entry> entries(String kind, List<String> topics) {
    List<Entry> entries = new ArrayList<>();
    for (String topic : topics) {
      String file = kind + "/" + topic + ".yaml";
      try (JsonParser yaml =
          new YAMLFactory().createParser(new File("src/main/resources/zh", file))) {
        yaml.nextToken();
        for (String key = yaml.nextFieldName(); key != null; key = yaml.nextFieldName()) {
          entries.add(new Entry(file, key, yaml.nextTextValue()));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return entries;
  }

  private static Stream<File> sources(File folder) {
    return Arrays.stream(folder.listFiles())
        .filter(file -> !file.getName().matches("\\..*|target|node_modules"))
        .flatMap(file -> file.isDirectory() ? sources(file) : Stream.of(file))
        .filter(file -> file.getName().matches(".*\\.(java|avdl|avsc|sql)"));
  }

  private static String read(File file) {
    try {
      return Files.readString(file.toPath());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
