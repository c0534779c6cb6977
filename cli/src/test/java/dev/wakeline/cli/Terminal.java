package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs bin/wakeline in a folder, with the packaged jars and no sources, so that it never builds.
 */
final class Terminal {
  static final Path CHECKOUT = Path.of("").toAbsolutePath().getParent();

  record Result(int exit, String out, String err) {
    /** Asserts success, and returns what was printed. */
    String succeeded() {
      assertThat(exit).as(out + err).isZero();
      return out;
    }

    /** Asserts a failure in one line, and returns that line. */
    String refusal() {
      assertThat(exit).as(out + err).isEqualTo(1);
      assertThat(err).startsWith("wakeline: ").hasLineCount(1);
      return err;
    }
  }

  record Running(Process process, Path out, Path err) {
    Result finish() throws Exception {
      try {
        assertThat(process.waitFor(60, TimeUnit.SECONDS)).as("ended in time").isTrue();
        return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
      }
    }
  }

  final Path folder;
  final Path home;
  final Map<String, String> environment = new HashMap<>();
  Path launcher;

  Terminal(Path folder) throws IOException {
    this.folder = folder;
    home = folder.resolve("wake line");
    launcher = Files.createDirectories(home.resolve("bin")).resolve("wakeline");
    Files.copy(CHECKOUT.resolve("bin/wakeline"), launcher);
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("cli")).resolve("target"),
        CHECKOUT.resolve("cli/target"));
    environment.put("PATH", System.getenv("PATH"));
    environment.put("LANG", "C");
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put(
        "JAVA_OPTS", "-Duser.language=tr -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + folder);
  }

  void installCommandSource() throws IOException {
    Files.createSymbolicLink(
        Files.createDirectories(home.resolve("common/polling")).resolve("target"),
        CHECKOUT.resolve("common/polling/target"));
  }

  Result run(Object... arguments) throws Exception {
    return start(arguments).finish();
  }

  Running start(Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return new Running(builder.start(), out, err);
  }

  Path script(String name, String body) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
