package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LauncherIT {
  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
  }

  @Test
  void worksThroughRelativeSymbolicLinks() throws Exception {
    Files.createSymbolicLink(terminal.folder.resolve("first"), Path.of("wake line/bin/wakeline"));
    Path links = Files.createDirectory(terminal.folder.resolve("links"));
    terminal.launcher = Files.createSymbolicLink(links.resolve("second"), Path.of("../first"));

    assertThat(terminal.run("--version").succeeded()).matches("Wakeline \\d.*\n");
  }

  @Test
  void takesAndPrintsUtf8UnderThePlainLocale() throws Exception {
    terminal.launcher =
        terminal.script("typed", "exec 'wake line/bin/wakeline' rebuild --data 数据ü");

    assertThat(terminal.run().refusal()).contains("/数据ü holds no catalog");
  }

  @Test
  void letsJavaOptsChooseTheGarbageCollector() throws Exception {
    terminal.environment.put("JAVA_OPTS", "-XX:+UseG1GC -Xlog:gc");

    assertThat(terminal.run("--version").succeeded()).contains("Using G1");
  }

  @Test
  void aMistakeInUsageExitsWithTwoAndASuggestion() throws Exception {
    Terminal.Result result = terminal.run("serv");

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("wakeline serve");
    assertThat(terminal.run().err())
        .contains("Running Wakeline:\n  demo ", "Setup:\n  sources ", "dead-letters");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "11.0.2"})
  void refusesAnOldJava(String version) throws Exception {
    terminal.script("old/bin/java", "echo 'openjdk version \"" + version + "\"' >&2");
    terminal.environment.put("JAVA_HOME", terminal.folder.resolve("old").toString());

    assertThat(terminal.run("serve").refusal()).contains("is Java " + version, "17 or later");
  }

  @Test
  void buildsOnlyWhenASourceIsNewerAndKeepsStandardOutputClean() throws Exception {
    Path source =
        checkoutWithMaven("echo \"maven $*\"; mkdir -p cli/target; : >cli/target/wakeline-cli.jar");

    Terminal.Result first = terminal.run("flush");
    assertThat(first.succeeded()).isEqualTo("java ran\n");
    assertThat(first.err()).contains("building", "-Dquick -DskipTests package -pl cli -am");
    assertThat(terminal.run("flush").err()).isEmpty();

    Files.setLastModifiedTime(source, FileTime.from(Instant.now()));
    assertThat(terminal.run("flush").err()).contains("building");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spark-listener",
        "testbed/spark",
        "hive-hook",
        "metastore-listener",
        "testbed/hadoop",
        "yarn-collector"
      })
  void buildsTheDemoWithoutTheOtherEnginesWhenAPartOfItChanges(String module) throws Exception {
    checkoutWithMaven("echo \"maven $*\"; : >testbed/demo/target/wakeline-demo.jar");
    Files.createDirectories(terminal.home.resolve("testbed/demo/target"));
    Files.createFile(terminal.home.resolve("testbed/demo/pom.xml"));
    Path sources = Files.createDirectories(terminal.home.resolve(module).resolve("src/main"));

    assertThat(terminal.run("demo").err()).contains("-pl testbed/demo -am -Ddemo");
    assertThat(terminal.run("demo").err()).isEmpty();

    Files.setLastModifiedTime(sources, FileTime.from(Instant.now()));
    assertThat(terminal.run("demo").err()).contains("building");
  }

  @Test
  void runsNothingAfterAFailedBuild() throws Exception {
    checkoutWithMaven("exit 1");

    Terminal.Result result = terminal.run("flush");

    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("The build of cli/target/wakeline-cli.jar failed");
  }

  @Test
  void saysWhenMavenIsMissing() throws Exception {
    checkoutWithMaven("");
    Files.delete(terminal.folder.resolve("tools/mvn"));
    terminal.script("tools/dirname", "echo \"${1%/*}\"");
    terminal.script("tools/sed", "echo 17");
    terminal.script("tools/locale", "echo UTF-8");
    terminal.environment.put("PATH", terminal.folder.resolve("tools").toString());

    assertThat(terminal.run("serve").refusal()).contains("Maven was not found");
  }

  /** Scripts stand in for Maven and Java, since a build cannot run inside the build. */
  private Path checkoutWithMaven(String body) throws IOException {
    Files.delete(terminal.home.resolve("cli/target"));
    Files.createFile(terminal.home.resolve("pom.xml"));
    Files.createFile(terminal.home.resolve("cli/pom.xml"));
    terminal.script("tools/mvn", body);
    terminal.script(
        "jdk/bin/java", "[ \"$1\" = -version ] && echo 'openjdk version \"21\"' || echo java ran");
    terminal.environment.put("JAVA_HOME", terminal.folder.resolve("jdk").toString());
    terminal.environment.put(
        "PATH", terminal.folder.resolve("tools") + ":" + System.getenv("PATH"));
    return Files.createFile(
        Files.createDirectories(terminal.home.resolve("common/emitter/src/main"))
            .resolve("A.java"));
  }
}
