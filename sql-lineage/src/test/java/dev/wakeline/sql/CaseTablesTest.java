package dev.wakeline.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CaseTablesTest {
  private final Warehouse warehouse = new Warehouse();

  @TestFactory
  Stream<DynamicTest> everyCaseResolvesAsItsTableSays() {
    return Case.all().stream()
        .map(
            entry ->
                dynamicTest(
                    entry.title(),
                    () ->
                        assertThat(Description.of(entry.resolve(warehouse)))
                            .as(entry.title())
                            .containsExactlyElementsOf(entry.expected())));
  }
}
