package dev.wakeline.inventory.files;

import java.util.Optional;
import java.util.List;
import org.apache.hadoop.fs.Path;
/** Names the system that a folder's data comes from, by the first pattern that fits. */
final class Labels {
  private record Rule(List<String> pieces, boolean wholeUri, String label) {}

  private final List<Rule> rules;

  Labels(List<String> items) {
    this.rules = items.stream().map(Labels::rule).toList();
  }

  private static Rule rule(String item) {
    int equals = item.lastIndexOf('=');
    String pattern = item.substring(0, Math.max(equals, 0)).strip();
    String label = item.substring(equals + 1).strip();
    boolean wholeUri = pattern.contains(":/");
    if (label.isEmpty() || !(wholeUri || pattern.startsWith("/") || pattern.startsWith("*"))) {
      throw new IllegalArgumentException(
          "label has \"" + item + "\". Give a pattern from the root and a name, such as /data/crm/*=CRM.");
    }
    String plain = wholeUri ? new Path(pattern).toString() : pattern;
    return new Rule(List.of((plain.endsWith("/") || plain.endsWith("*") ? plain : plain + "/").split("\\*", -1)), wholeUri, label);
  }

  /** A pattern covers the folders that it matches and all that is in them. */
  Optional<String> of(Path folder) {
    return rules.stream()
        .filter(rule -> fits(rule.pieces(), (rule.wholeUri() ? folder.toString() : folder.toUri().getPath()) + "/"))
        .map(Rule::label)
        .findFirst();
  }

  private static boolean fits(List<String> pieces, String path) {
    int at = 0;
    for (String piece : pieces) {
      int found = path.indexOf(piece, at);
      if (found < 0) {
        return false;
      }
      at = found + piece.length();
    }
    return path.startsWith(pieces.get(0));
  }
}
