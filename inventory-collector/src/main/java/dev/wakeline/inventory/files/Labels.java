package dev.wakeline.inventory.files;

import dev.wakeline.inventory.sync.Scope;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/** Names the system that a folder's data comes from, by the first pattern that fits. */
final class Labels {
  private record Rule(Scope folders, boolean wholeUri, String label) {}

  private final List<Rule> rules;

  Labels(List<String> items) {
    this.rules = items.stream().map(Labels::rule).toList();
  }

  /** A pattern covers the folders that it matches and all that is in them. */
  private static Rule rule(String item) {
    int equals = item.lastIndexOf('=');
    String pattern = item.substring(0, Math.max(equals, 0)).strip();
    String label = item.substring(equals + 1).strip();
    boolean wholeUri = pattern.contains(":/");
    if (label.isEmpty() || !(wholeUri || pattern.startsWith("/") || pattern.startsWith("*"))) {
      throw new IllegalArgumentException(
          "label has \""
              + item
              + "\". Give a pattern from the root and a name, such as /data/crm/*=CRM.");
    }
    String plain = wholeUri ? new Path(pattern).toString() : pattern;
    String rest = plain.endsWith("*") ? "" : plain.endsWith("/") ? "*" : "/*";
    return new Rule(new Scope(List.of(plain + rest), List.of()), wholeUri, label);
  }

  Optional<String> of(Path folder) {
    return rules.stream()
        .filter(
            rule ->
                rule.folders()
                    .has((rule.wholeUri() ? folder.toString() : folder.toUri().getPath()) + "/"))
        .map(Rule::label)
        .findFirst();
  }
}
