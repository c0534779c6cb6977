package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.collector.ranger.RangerSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RangerConfigTest {
  private static final String SOUND =
      """
      ranger.url = https://ranger.example.com:6182/
      ranger.user = wakeline
      ranger.password-file = ranger.password
      ranger.service.Default = cm_hive
      """;

  @TempDir private Path folder;

  @Test
  void withNoSettingThereIsNoRanger() {
    assertThat(RangerConfig.parse(folder.resolve("serve.properties"), new Properties())).isNull();
  }

  @Test
  void thePasswordIsReadAsWindowsSavesItAndIsNeverPrinted() throws IOException {
    RangerSettings settings = parse("");

    assertThat(settings.password()).isEqualTo("s3cret");
    assertThat(settings.services()).isEqualTo(Map.of("default", "cm_hive"));
    assertThat(settings).hasToString("wakeline at https://ranger.example.com:6182");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ranger.url = http://127.0.0.1:6080",
        "ranger.url = http://ranger.example.com\nranger.allow-clear-text = true"
      })
  void plainHttpIsTakenOnLoopbackOrOnRequest(String lines) throws IOException {
    assertThat(parse(lines).url()).hasScheme("http");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ranger.url =                                    | ranger.url is needed
          ranger.url = ranger.example.com:6080            | Ranger Admin's address
          ranger.url = https://ranger.example.com/#/login | Ranger Admin's address
          ranger.url = http://ranger.example.com          | unencrypted
          ranger.url = https://me:s3cret@example.com      | holds an account
          ranger.password = s3cret                        | ranger.password is no setting
          ranger.password-file = gone                     | cannot read
          ranger.service.default = other                  | two services
          ranger.service.east = ../policy                 | the name of a Hive service
          ranger.timeout-seconds = 0                      | from 1 to 60
          """)
  void aMistakeIsNamedWithoutThePassword(String line, String message) {
    assertThatThrownBy(() -> parse(line))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("s3cret");
  }

  private RangerSettings parse(String laterLines) throws IOException {
    Files.writeString(folder.resolve("ranger.password"), "\uFEFFs3cret\r\n");
    Path file = Files.writeString(folder.resolve("serve.properties"), SOUND + laterLines);
    ServeConfig.read(file);
    return RangerConfig.parse(file, ServeConfig.load(file));
  }
}
