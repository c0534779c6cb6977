package dev.wakeline.collector.language;

import com.google.common.base.Ascii;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Puts a finished English text into Chinese, by its wording.
 *
 * <p>A text is one known sentence, or several that are joined as sentences or as a list. Of the
 * ways to read it, the one that explains most of its characters wins. If a part is unknown, the
 * whole stays English: that part might be the rest of somebody's name.
 */
final class Interpreter {
  private static final int MAX_LENGTH = 8_000;
  private static final int MAX_DEPTH = 4;

  /** Effort is the length of the text for each lookup, and a little for the lookup itself. */
  private static final int MAX_EFFORT = 250_000;

  private static final int EFFORT_OF_A_LOOKUP = 100;
  private static final int MAX_REMEMBERED_CHARACTERS = 500_000;

  /** How many joints a sentence may have inside it, unless it is the last. */
  private static final int MAX_INNER_JOINTS = 8;

  private static final Pattern JOINT = Pattern.compile("(?<=[.?])\\s+|\\n|[;:] |,? and |,? or |, ");
  private static final Map<String, String> CHINESE_JOINTS =
      Map.of(
          "; ", "；", ": ", "：", ", ", "，", " and ", "，", ", and ", "，", " or ", "或", ", or ", "，或");
  private static final Pattern LATIN_LETTER = Pattern.compile("[A-Za-z]");

  private final Map<String, String> fixed = new HashMap<>();

  /** Under the first character of their English, which is a brace where they open with a slot. */
  private final ListMultimap<Character, Sentence> withSlots = ArrayListMultimap.create();

  private final LoadingCache<String, Reading> remembered =
      CacheBuilder.newBuilder()
          .maximumWeight(MAX_REMEMBERED_CHARACTERS)
          .weigher((String text, Reading reading) -> text.length())
          .build(
              CacheLoader.from(text -> new Attempt().read(text, 0).orElse(Reading.unknown(text))));

  /** Takes the Chinese under its English. */
  Interpreter(Map<String, String> sentences) {
    sentences.forEach(
        (english, chinese) -> {
          Phrase phrase = Phrase.parse(english);
          if (phrase.slots().isEmpty()) {
            fixed.put(english, chinese);
          } else {
            withSlots.put(english.charAt(0), new Sentence(phrase, Phrase.parse(chinese)));
          }
        });
  }

  Reading read(String text) {
    return text.length() > MAX_LENGTH ? Reading.unknown(text) : remembered.getUnchecked(text);
  }

  private static String withOtherInitial(String text) {
    char first = text.charAt(0);
    return (Ascii.isUpperCase(first) ? Ascii.toLowerCase(first) : Ascii.toUpperCase(first))
        + text.substring(1);
  }

  /** The work on one text, which is given up when it has taken too much effort. */
  private final class Attempt {
    private int effort;

    Optional<Reading> read(String text, int depth) {
      if (depth > MAX_DEPTH) {
        return Optional.empty();
      }
      Optional<Reading> reading = joined(text, depth);
      return effort > MAX_EFFORT ? Optional.empty() : reading;
    }

    /** Finds the best reading of what follows each joint, from the last joint to the start. */
    private Optional<Reading> joined(String text, int depth) {
      List<MatchResult> joints = JOINT.matcher(text).results().toList();
      Map<Integer, Reading> after = new HashMap<>();
      for (int first = joints.size(); first >= 0 && effort <= MAX_EFFORT; first--) {
        int start = first == 0 ? 0 : joints.get(first - 1).end();
        List<Reading> readings = new ArrayList<>();
        part(text.substring(start), depth).ifPresent(readings::add);
        // The longest part comes first, and wins a tie.
        for (int at = Math.min(first + MAX_INNER_JOINTS, joints.size() - 1); at >= first; at--) {
          MatchResult joint = joints.get(at);
          Reading rest = after.get(joint.end());
          if (rest != null) {
            part(text.substring(start, joint.start()), depth)
                .ifPresent(head -> readings.add(head.then(inChinese(joint.group())).then(rest)));
          }
        }
        Reading.best(readings).ifPresent(best -> after.put(start, best));
      }
      return Optional.ofNullable(after.get(0));
    }

    private Reading inChinese(String joint) {
      return joint.isBlank()
          ? Reading.of(joint.replace(" ", ""), 1)
          : Reading.of(CHINESE_JOINTS.getOrDefault(joint, joint), 0);
    }

    /** A phrase is often made into a sentence, with a capital and a full stop. */
    private Optional<Reading> part(String text, int depth) {
      if (!LATIN_LETTER.matcher(text).find()) {
        return Optional.of(Reading.of(text.replaceFirst("(?<=\\d)\\.$", "。"), 0));
      }
      List<Reading> readings = new ArrayList<>();
      known(text, depth).ifPresent(readings::add);
      if (text.endsWith(".") && !text.endsWith("..")) {
        known(text.substring(0, text.length() - 1), depth)
            .map(phrase -> phrase.then(Reading.of("。", Integer.signum(phrase.explained()))))
            .ifPresent(readings::add);
      }
      return Reading.best(readings);
    }

    private Optional<Reading> known(String text, int depth) {
      effort += EFFORT_OF_A_LOOKUP + text.length();
      if (effort > MAX_EFFORT) {
        return Optional.empty();
      }
      String otherInitial = withOtherInitial(text);
      String chinese = fixed.getOrDefault(text, fixed.get(otherInitial));
      if (chinese != null) {
        // A lone word explains nothing, so that one in a list of users' names stays a name.
        return Optional.of(Reading.of(chinese, text.contains(" ") ? text.length() : 0));
      }
      List<Reading> readings = new ArrayList<>();
      readings.addAll(readings(text, text.charAt(0), depth));
      readings.addAll(readings(otherInitial, otherInitial.charAt(0), depth));
      readings.addAll(readings(text, '{', depth));
      return Reading.best(readings);
    }

    private List<Reading> readings(String text, char initial, int depth) {
      List<Reading> readings = new ArrayList<>();
      for (Sentence sentence : withSlots.get(initial)) {
        sentence.read(text, value -> read(value, depth + 1)).ifPresent(readings::add);
      }
      return readings;
    }
  }
}
