package dev.wakeline.collector.dictionary;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private static final String CHINESE = "表名,字段名,描述\r\ndw.t,id,\"退款, \"\"净额\"\";\n二\"\r\n";
  private static final String ROW = "dw.t|id|退款, \"净额\";\n二";

  private static List<String> rows(byte[] file, Encoding encoding) {
    return Sheet.read(file, encoding).lines().stream()
        .map(
            line ->
                line.table()
                    + "|"
                    + line.column()
                    + "|"
                    + TableRows.textsOf(line).get(Part.DESCRIPTION))
        .toList();
  }

  /** § stands for the description's cell. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "table,column,description\ndw.t,id,§",
        "\uFEFF\"table\",column,description\r\ndw.t,id,§\r\n",
        "table;column;description\r\ndw.t;id;§\r\n",
        "table\tcolumn\tdescription\ndw.t\tid\t§\n",
        "sep=|\r\ntable|column|description\r\ndw.t|id|§\r\n",
        "Our dictionary,,\n,,\ntable,column,description\n\n,,\ndw.t,id,§\n,,\n",
        "\"Tables, columns\";;\ntable;column;description;;\ndw.t;id;§;;\n",
        ",Description , Column Name,TABLE_NAME\n, § , ID , dw.t \n",
        "序号,库名,表名,字段,字段注释\n1,dw,t,`id`,§\n",
        "table,column,comment,description\ndw.t,id,theirs,§\n",
        "table\tgrain\tcolumn\tdescription\ndw.t\t\tid\t§\n"
      })
  void eachWayOfSavingGivesTheSameRow(String file) {
    byte[] bytes = file.replace("§", "\"退款, \"\"净额\"\";\n二\"").getBytes(UTF_8);

    assertThat(rows(bytes, Encoding.UTF_8)).containsExactly(ROW);
  }

  @Test
  void anotherEncodingIsReadWhenItIsChosenAndElseRefusedWithTheFix() {
    byte[] gbk = CHINESE.getBytes(Charset.forName("GBK"));
    byte[] unicodeText = ("\uFEFF" + CHINESE).getBytes(UTF_16LE);

    assertThat(rows(gbk, Encoding.parse("gbk"))).containsExactly(ROW);
    assertThat(rows(unicodeText, Encoding.UTF_16)).containsExactly(ROW);
    assertRefused(gbk, "GB18030");
    assertRefused(unicodeText, "UTF-16");
    assertThatThrownBy(
            () -> rows("\uFEFFno,table,description\n1,dw.t,退款\n".getBytes(UTF_8), Encoding.GB18030))
        .hasMessageContaining("Choose the encoding UTF-8");
  }

  @Test
  void aFileThatCannotBeReadIsRefusedWithTheCause() {
    assertRefused(new byte[] {'P', 'K', 3, 4, 20, 0}, "workbook");
    assertRefused(new byte[0], "empty");
    assertRefused(new byte[Sheet.MAX_BYTES + 1], "10 MiB");
    assertRefused("dw.t,id,No headings\n", "No row of headings");
    assertRefused("table,描述,description\n", "“描述” and “description” mean the same");
    assertRefused("table,description\na,b\nc,\"open\nd,e\n", "Row 3 has a quote mark");
    assertRefused("table,tags\n" + "a,b\n".repeat(Sheet.MAX_ROWS + 1), "50000 rows");
  }

  @Test
  void rowsAreNumberedAsInTheSpreadsheetAndUnknownHeadingsAreNamed() {
    Sheet sheet =
        Sheet.read(
            "sep=,\nTitle\ntable,owner,tags\na,x,\"1\n2\"\n\nb,y,3\n".getBytes(UTF_8),
            Encoding.UTF_8);

    assertThat(sheet.lines()).extracting(Sheet.Line::row).containsExactly(3L, 5L);
    assertThat(sheet.ignored()).containsExactly("owner");
  }

  private static void assertRefused(String file, String cause) {
    assertRefused(file.getBytes(UTF_8), cause);
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> Sheet.read(file, Encoding.UTF_8)).hasMessageContaining(cause);
  }
}
