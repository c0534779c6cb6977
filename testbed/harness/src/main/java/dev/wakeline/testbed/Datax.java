package dev.wakeline.testbed;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A DataX with a home and a working folder of its own: the real one if DATAX_HOME is set, and else
 * the stand-in. It runs on the Java in DATAX_JAVA_HOME, if that is set.
 */
public final class Datax {
  /** A plugin that Wakeline cannot know. It does what streamwriter does. */
  public static final String HOUSE_WRITER = "housewriter";

  private static final @Nullable String REAL_HOME = System.getenv("DATAX_HOME");

  private final Path folder;
  private final String classPath;

  public Datax(Path folder) throws IOException {
    this(folder, REAL_HOME);
  }

  private Datax(Path folder, @Nullable String realHome) throws IOException {
    this.folder = Files.createDirectories(folder);
    if (realHome == null) {
      classPath =
          Checkout.built("testbed/datax/target/wakeline-testbed-datax.jar")
              + File.pathSeparator
              + Jvm.join(Jvm.classPath("datax"), File.pathSeparator);
    } else {
      Path home = Path.of(realHome).toAbsolutePath();
      classPath = home + "/lib/*";
      furnishFrom(home);
    }
  }

  /** Whatever DATAX_HOME says. */
  public static Datax standIn(Path folder) throws IOException {
    return new Datax(folder, null);
  }

  public static boolean isReal() {
    return REAL_HOME != null;
  }

  public static Path agentJar() {
    return Checkout.built("java-agent/target/wakeline-java-agent.jar");
  }

  private void furnishFrom(Path home) throws IOException {
    Path conf = Files.createDirectory(folder.resolve("conf"));
    ObjectNode core =
        (ObjectNode) new ObjectMapper().readTree(home.resolve("conf/core.json").toFile());
    // It would look only every ten seconds whether the job has ended.
    core.withObject("/core/container/job").put("sleepInterval", 20);
    core.withObject("/core/container/taskGroup").put("sleepInterval", 20);
    Files.writeString(conf.resolve("core.json"), core.toString());
    Files.createFile(conf.resolve(".secret.properties"));
    // With no times in it, the output of two runs can be compared.
    Files.writeString(
        conf.resolve("logback.xml"),
        """
        <configuration>
          <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
            <encoder><pattern>%level %logger%n%nopex</pattern></encoder>
          </appender>
          <root level="ERROR"><appender-ref ref="out"/></root>
        </configuration>
        """);

    Path writers = Files.createDirectories(folder.resolve("plugin/writer"));
    Files.createSymbolicLink(folder.resolve("plugin/reader"), home.resolve("plugin/reader"));
    try (Stream<Path> plugins = Files.list(home.resolve("plugin/writer"))) {
      for (Path plugin : plugins.toList()) {
        Files.createSymbolicLink(writers.resolve(plugin.getFileName()), plugin);
      }
    }
    Path stream = home.resolve("plugin/writer/streamwriter");
    Path house = Files.createDirectory(writers.resolve(HOUSE_WRITER));
    Files.createSymbolicLink(house.resolve("libs"), stream);
    Files.writeString(
        house.resolve("plugin.json"),
        Files.readString(stream.resolve("plugin.json"))
            .replace("\"streamwriter\"", '"' + HOUSE_WRITER + '"'));
  }

  public Path folder() {
    return folder;
  }

  /** The command that DataX's own launcher would give. Its errors go to its output. */
  public ProcessBuilder command(Path jobFile, List<String> jvmOptions) {
    List<String> words = new ArrayList<>(jvmOptions);
    words.addAll(
        List.of(
            // Hive's classes in the HDFS plugins need it, and Java 8 does not know it.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "--add-opens=java.base/java.net=ALL-UNNAMED",
            "-Dfile.encoding=UTF-8",
            "-Ddatax.home=" + folder,
            "-Dlogback.configurationFile=" + folder.resolve("conf/logback.xml"),
            "-cp",
            classPath,
            "com.alibaba.datax.core.Engine"));
    words.addAll(List.of("-mode", "standalone", "-jobid", "-1", "-job", jobFile.toString()));
    return java(words);
  }

  /** Any other program, on the same Java. */
  public ProcessBuilder java(List<String> arguments) {
    String home = System.getenv().getOrDefault("DATAX_JAVA_HOME", System.getProperty("java.home"));
    List<String> command = new ArrayList<>(List.of(Path.of(home, "bin", "java").toString()));
    command.addAll(arguments);
    return Jvm.command(command, folder).redirectErrorStream(true);
  }

  /** A job file with one channel. Each part is the members of a JSON object. */
  public static String job(String reader, String writer, String content, String setting) {
    return """
        {"job": {
          "setting": {%s "speed": {"channel": 1}},
          "content": [{%s
            "reader": {%s},
            "writer": {%s}}]}}
        """
        .formatted(setting, content, reader, writer);
  }

  public static String job(String reader, String writer) {
    return job(reader, writer, "", "");
  }

  /** A reader of that many records, each of the one word "hello". */
  public static String greetings(long records) {
    return """
        "name": "streamreader", "parameter": {
          "column": [{"type": "string", "value": "hello"}], "sliceRecordCount": %s}"""
        .formatted(records);
  }

  public static String console(boolean printing) {
    return "\"name\": \"streamwriter\", \"parameter\": {\"print\": " + printing + "}";
  }
}
