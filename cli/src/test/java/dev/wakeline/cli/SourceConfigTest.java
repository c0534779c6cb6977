package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.polling.SourceOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceConfigTest {
  @TempDir Path folder;

  @Test
  void aSourceIsOfTheTypeThatItIsNamedAfterUnlessItSaysOtherwise() throws IOException {
    assertThat(
            read("\uFEFFport=1\r\nsource.yarn.from\u00A0=\u00A0http://rm1:8088 \r\nsource.etl.type: command\r\nsource.etl.from='./my script' # all")
                .values())
        .containsExactly(
            new SourceConfig(
                "etl", "command", Map.of(SourceOption.FROM, "'./my script' # all"), folder),
            new SourceConfig("yarn", "yarn", Map.of(SourceOption.FROM, "http://rm1:8088"), folder));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "source.yarn=x | Write source.<name>.<option>",
        "source.yarn.form=x | source.yarn.form is no setting. A source has type, from, every",
        "source.yarn.web-url=x | source.yarn.web-url is no setting",
        "source.azkaban.from-password-file=~/a | a plain path",
        "source.other.from=x | source.other.type must be one of yarn",
        "source.a/b.from=x | name must be",
        "source.command.every=1m | source.command.from is missing",
        "source.yarn.every=5 | source.yarn.every is \"5\"",
        "source.yarn.cron=\"* * * * *\" | no quotes",
        "source.yarn.cluster=prod # ours | no comment",
        "source.yarn.keytab=~/a | a plain path"
      })
  void namesTheFileTheKeyAndTheMistake(String line, String message) {
    assertThatThrownBy(() -> read("source.yarn.from=http://rm1:8088\n" + line))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("serve.properties", message);
  }

  private Map<String, SourceConfig> read(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("serve.properties"), text);
    return SourceConfig.parse(file, ServeConfig.load(file));
  }
}
