package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "password",
    description = {
      "Change your own password.",
      "It asks for the present and the new one, or reads them from two lines of standard input."
    })
final class PasswordCommand extends ByPasswordCommand {
  @Override
  JsonNode ask(Api api) throws InterruptedException {
    List<String> lines = SecretInput.read("Present password: ", "New password: ");
    if (lines.size() != 2) {
      throw new Failure("Give the present password on one line, and the new one on the next.");
    }
    String wanted = SecretInput.confirmed(lines.get(1));
    return api.sendFields(
        "POST",
        "password",
        Map.of("user", user(), "password", lines.get(0), "newPassword", wanted));
  }

  @Override
  void show(JsonNode user) {
    out().println("Your password is changed, and your browsers are signed out.");
  }
}
