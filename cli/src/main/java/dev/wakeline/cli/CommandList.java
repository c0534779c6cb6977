package dev.wakeline.cli;

import java.util.Map;
import picocli.CommandLine.Help;

/** The help's list of commands, under headings, since it is too long to scan as one. */
final class CommandList {
  /** Each heading, by the command that comes first under it. */
  private static final Map<String, String> HEADINGS =
      Map.of(
          "demo", "Running Wakeline",
          "search", "Catalog",
          "alerts", "Changes",
          "runs", "Jobs",
          "quality", "Health",
          "cost", "Cost",
          "domains", "Governance",
          "sources", "Setup",
          "login", "Your account and your shell");

  private CommandList() {}

  static String render(Help help) {
    StringBuilder list = new StringBuilder();
    for (String line : help.commandList().lines().toList()) {
      HEADINGS.forEach(
          (first, heading) -> {
            if (line.replaceAll("\\e\\[\\d+m", "").startsWith("  " + first + " ")) {
              list.append('\n').append(heading).append(":\n");
            }
          });
      list.append(line).append('\n');
    }
    return list.toString();
  }
}
