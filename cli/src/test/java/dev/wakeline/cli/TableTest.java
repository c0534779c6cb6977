package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void alignsWideCharactersAndKeepsEachRowOnOneHarmlessLine() {
    StringWriter text = new StringWriter();

    Table.headed("NAME", "ROWS")
        .alignRight(1)
        .row("订单", "7")
        .row("a\r\n b\u202e", Text.number(1234))
        .print(new PrintWriter(text));

    assertThat(text.toString().lines())
        .containsExactly("NAME        ROWS", "订单           7", "a b\\u202e  1,234");
  }
}
