package dev.wakeline.testbed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Statements, each with the {@link EventSummary} that it must give. A statement ends with a
 * semicolon, and its expected lines follow it, each after "--> ". "@4 " or "@34 " before a
 * statement or such a line keeps it to those major versions of the engine. $DIR is its folder.
 */
final class StatementScript {
  record Step(String sql, List<String> expected) {}

  private static final Pattern PART =
      Pattern.compile(
          "(?ms)^(--> )?(?:@(\\d+) )?(?:(?<=--> |--> @\\d |--> @\\d\\d )(.*?)|(\\w.*?);)$");

  private StatementScript() {}

  static List<Step> read(String resource, int major, Path folder) {
    List<Step> steps = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Matcher part = PART.matcher(Resources.text(resource).replace("$DIR", folder.toString()));
    while (part.find()) {
      boolean applies = part.group(2) == null || part.group(2).contains("" + major);
      if (part.group(1) == null) {
        expected = new ArrayList<>();
        if (applies) {
          steps.add(new Step(part.group(4), expected));
        }
      } else if (applies) {
        expected.add(part.group(3));
      }
    }
    return steps;
  }
}
