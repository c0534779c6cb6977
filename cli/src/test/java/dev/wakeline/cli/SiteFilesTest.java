package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.emitter.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteFilesTest {
  private static final String POST = "hive.exec.post.hooks";
  private static final String OURS = HookList.HOOK;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.A,b.B",
        "\n  a.A ,\r\n\tb.B,\n",
        "<![CDATA[a.A]]>,<!-- c.C, -->b.B",
        "a.A," + OURS + ",b.B"
      })
  void keepsTheHooksOfAListHoweverItIsWritten(String list) throws IOException {
    write("hive-site.xml", property(POST, list));

    assertThat(hooks().withOurs()).containsOnlyOnce(OURS).startsWith("a.A,").contains(",b.B");
    assertThat(hooks().withoutOurs()).isEqualTo("a.A,b.B");
  }

  @Test
  void theLastValueWinsAndAnEmptyOneChangesNothing() throws IOException {
    write(
        "hive-site.xml",
        property(POST, "a.A") + property(" " + POST + "\n", "b.B") + property(POST, ""));

    assertThat(hooks().withOurs()).isEqualTo("b.B," + OURS);
  }

  @Test
  void theServersFileOverridesAllButFinalValues() throws IOException {
    write(
        "hive-site.xml",
        "<property name='" + POST + "' value='a.A' final='true'/>" + property("x", "1"));
    Path server = write("hiveserver2-site.xml", property(POST, "b.B") + property("x", "2"));

    assertThat(hooks().withoutOurs()).isEqualTo("a.A");
    assertThat(site().property("x")).contains(new SiteFiles.Property("2", false, server));
  }

  @Test
  void followsIncludesAndTheirFallbacks() throws IOException {
    Path included = write("more hooks.xml", property(POST, "a.A"));
    write(
        "hive-site.xml",
        "<xi:include href='more hooks.xml' xpointer='xpointer(/configuration/*)'/>"
            + "<xi:include href='none.xml'><xi:fallback>"
            + property("x", "1")
            + "</xi:fallback></xi:include>");

    assertThat(site().property(POST)).contains(new SiteFiles.Property("a.A", false, included));
    assertThat(site().get("x")).isEqualTo("1");
  }

  @Test
  void keepsVariablesInListsAndFillsThemInSettings() throws IOException {
    write(
        "hive-site.xml",
        property("base", "a.A")
            + property(POST, "${base}")
            + property("x", "${base}/${env.NOT_SET_ANYWHERE:-b}/${none}"));

    assertThat(hooks().withOurs()).isEqualTo("${base}," + OURS);
    assertThat(site().get("x")).isEqualTo("a.A/b/${none}");
  }

  @Test
  void noticesAMissingComma() throws IOException {
    write("hive-site.xml", property(POST, "a.A\nb.B"));

    assertThat(hooks().lacksComma()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<property> | hive-site.xml, line 1",
        "<xi:include href='hive-site.xml'/> | includes itself",
        "<xi:include href='none.xml'/> | none.xml does not exist",
        "<xi:include href='http://127.0.0.1:1/a.xml'/> | includes a URL"
      })
  void refusesWhatItCannotReadWhole(String body, String message) throws IOException {
    write("hive-site.xml", body);

    assertThatThrownBy(this::site).isInstanceOf(Failure.class).hasMessageContaining(message);
  }

  @Test
  void refusesAnExternalEntity() throws IOException {
    Files.writeString(folder.resolve("other.txt"), "a.A");
    Files.writeString(
        folder.resolve("hive-site.xml"),
        "<!DOCTYPE configuration [<!ENTITY e SYSTEM 'other.txt'>]><configuration>"
            + property(POST, "&e;")
            + "</configuration>");

    assertThatThrownBy(this::site).isInstanceOf(Failure.class).hasMessageContaining("other.txt");
  }

  @ParameterizedTest
  @CsvSource({
    "2.3.10, true",
    "3.1.3000.7.1.7.0-551, true",
    "4.0.1-core, true",
    "1.2.2, false",
    "4.1.0, false"
  })
  void tellsASupportedHiveByItsJar(String version, boolean supported) throws IOException {
    Files.createDirectory(folder.resolve("conf"));
    Files.createFile(
        Files.createDirectory(folder.resolve("lib")).resolve("hive-exec-" + version + ".jar"));

    Report report = new Report(new PrintWriter(Writer.nullWriter()));
    Settings settings = Settings.load(Map.of(Settings.SPOOL_DIR, folder.toString()), name -> null);

    new HiveHost(null, Map.of("HIVE_HOME", folder.toString())).advise(settings, folder, report);

    assertThat(report.problems()).isEqualTo(supported ? 0 : 1);
  }

  private HookList hooks() {
    return new HookList(POST, site());
  }

  private SiteFiles site() {
    return new SiteFiles(HiveHost.siteFiles(folder));
  }

  private Path write(String name, String body) throws IOException {
    return Files.writeString(
        folder.resolve(name),
        "\uFEFF<?xml version='1.0'?><configuration xmlns:xi='http://www.w3.org/2001/XInclude'>"
            + body
            + "</configuration>");
  }

  private static String property(String name, String value) {
    return "<property><name>" + name + "</name><value>" + value + "</value></property>";
  }
}
