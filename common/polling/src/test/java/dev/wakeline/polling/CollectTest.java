package dev.wakeline.polling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchRuntimeException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CollectTest {
  @ParameterizedTest
  @ValueSource(strings = {"--password canary", "--from-password=canary", "-pcanary"})
  void aPasswordThatIsGivenAsAnOptionIsNotRepeated(String arguments) {
    assertThat(mistakeIn(arguments)).startsWith("No option takes a password");
  }

  @Test
  void anyOtherUnknownOptionIsNamed() {
    assertThat(mistakeIn("--password-file f")).contains("--password-file");
  }

  private static String mistakeIn(String arguments) {
    SourceKind kind = new SourceKind("database", "test", "Read.", settings -> round -> {});
    CommandLine command = new CommandLine(CollectOptions.specification(kind));
    return Collect.mistake(catchRuntimeException(() -> command.parseArgs(arguments.split(" "))));
  }
}
