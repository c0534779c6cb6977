package dev.wakeline.inventory.metastore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.polling.SourceOption;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetastoreSourceTest {
  private static final String LIKE = "hive_filter_field_params__transient_lastDdlTime like ";

  @Test
  void addressesAreThoseOfHivesOwnSetting() {
    String from = "thrift://HMS_1:9084, thrifts://[::1]/";

    assertThat(Endpoint.parseAll(MetastoreSource.KIND.settings(Map.of(SourceOption.FROM, from))))
        .containsExactly(new Endpoint("hms_1", 9084, false), new Endpoint("[::1]", 9083, true));
  }

  @ParameterizedTest
  @CsvSource({
    "FROM, hms:9083, from must be",
    "FROM, thrift://me:secret@hms:9083, from must be",
    "FROM, thrift://hms:99999, from must be",
    "FROM, ',', from must be",
    "RATE, 0, rate is",
    "RATE, NaN, rate is",
    "FULL_EVERY, often, full-every is",
    "SERVICE_PRINCIPAL, hive, service-principal must be"
  })
  void aMistakeNamesItsSetting(SourceOption option, String value, String message) {
    Map<SourceOption, String> given = new HashMap<>(Map.of(SourceOption.FROM, "thrift://hms"));
    given.put(option, value);

    assertThatThrownBy(
            () -> new MetastoreSource(MetastoreSource.KIND.settings(given), Clock.systemUTC()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith(message)
        .hasMessageNotContaining("secret");
  }

  @Test
  void theFilterCoversTheTimeSinceTheLastPollWithOneOrTwoPrefixes() {
    assertThat(ChangeFinder.filter(1_798_708_930_000L, 1_798_708_960_000L))
        .isEqualTo(LIKE + "\"17987089.*\"");
    assertThat(ChangeFinder.filter(1_798_708_990_000L, 1_798_709_020_000L))
        .isEqualTo(LIKE + "\"17987089.*\" or " + LIKE + "\"17987090.*\"");
    assertThat(ChangeFinder.filter(1_798_701_000_000L, 1_798_708_960_000L))
        .isEqualTo(LIKE + "\"179870.*\"");
  }
}
