package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads secrets, which as arguments would be in the process list and the shell's history. */
@SuppressWarnings("SystemConsoleNull")
final class SecretInput {
  private static final int MAX_BYTES = 16 * 1024;

  private SecretInput() {}

  /** With output redirected there is no console, and a terminal's input is read to its end. */
  static List<String> read(String... prompts) {
    Console console = System.console();
    if (console != null) {
      return Stream.of(prompts)
          .map(prompt -> console.readPassword("%s", prompt))
          .takeWhile(Objects::nonNull)
          .map(String::new)
          .toList();
    }
    try {
      return new String(System.in.readNBytes(MAX_BYTES), UTF_8)
          .lines()
          .filter(line -> !line.isEmpty())
          .toList();
    } catch (IOException e) {
      throw new Failure("Cannot read standard input: " + Failure.reason(e) + ".");
    }
  }

  static String one(String what) {
    List<String> lines = read("Type " + what + ": ");
    if (lines.size() != 1) {
      throw new Failure("Give " + what + " on one line of standard input.");
    }
    return lines.get(0);
  }

  /** One that is typed unseen is asked for twice. */
  static String confirmed(String password) {
    if (System.console() != null && !one("it again").equals(password)) {
      throw new Failure("The two passwords differ.");
    }
    return password;
  }
}
