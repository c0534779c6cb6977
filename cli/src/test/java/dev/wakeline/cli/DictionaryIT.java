package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DictionaryIT {
  @Test
  void aTableIsDescribedImportedRestoredAndExported(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    Path sheet = folder.resolve("sheet.csv");
    Path export = folder.resolve("export.csv");
    Files.writeString(sheet, "表名,描述\r\nb,退款明细\r\nnone,x\r\n", Charset.forName("GBK"));
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "ods.a", "dw.b", 1L)));

      assertThat(
              terminal.run("describe", "dw.b", "--text=Refunds", "--add-tag=PII,core").succeeded())
          .containsPattern("Tags +core, pii")
          .contains("Refunds");
      Terminal.Result preview =
          terminal.run("dictionary", "import", sheet, "--encoding=gbk", "--dry-run");
      assertThat(preview.exit()).isEqualTo(1);
      assertThat(preview.out())
          .containsPattern("2 +dw.b +changed +description: Refunds -> 退款明细")
          .containsPattern("3 +none +refused +The catalog has no table")
          .contains("Nothing was saved.", "--since 2 ");
      terminal.run("dictionary", "restore", "2").succeeded();
      assertThat(terminal.run("dictionary", "history", "dw.b").succeeded())
          .containsPattern("3 .* admin +dw.b +tags +core, pii\\R");
      terminal.run("dictionary", "export", export).succeeded();
      assertThat(Files.readString(export)).contains("\"Refunds\"").doesNotContain("pii");
    }
  }
}
