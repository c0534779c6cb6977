package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalTokensTest {
  @ParameterizedTest
  @CsvSource({
    "http://127.0.0.1:7410, true",
    "https://localhost, true",
    "http://[::1]:7410, true",
    "http://127.0.0.1.example.org, false",
    "http://localhost.example.org, false",
    "http://192.0.2.1, false"
  })
  void onlyLoopbackGetsTheDefaultToken(URI url, boolean loopback) {
    assertThat(LocalTokens.isLoopback(url)).isEqualTo(loopback);
  }
}
