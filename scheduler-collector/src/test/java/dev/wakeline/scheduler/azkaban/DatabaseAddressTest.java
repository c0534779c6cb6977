package dev.wakeline.scheduler.azkaban;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.polling.SourceOption;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseAddressTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "jdbc:mysql://127.0.0.1/azkaban?user=a&PASSWORD=canary | must hold no password",
        "jdbc:mysql://a:canary@127.0.0.1/azkaban | must hold no password",
        "jdbc:h2:file:/data/h2;PASSWORD=canary | must hold no password",
        "jdbc:h2:file:/data/h2;INIT=canary | must be the JDBC URL",
        "jdbc:mysql://127.0.0.1 | must be the JDBC URL",
        "http://127.0.0.1/canary | must be the JDBC URL"
      })
  void aMistakeIsRefusedAndNotQuoted(String from, String message) {
    assertThatThrownBy(() -> AzkabanContract.polls(Map.of(SourceOption.FROM, from), Map.of()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("canary");
  }
}
