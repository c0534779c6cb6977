package dev.wakeline.jarcheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HookJarCheckTest {
  @TempDir Path folder;

  @Test
  void ourOwnJava8ClassesPass() throws IOException {
    assertThat(HookJarCheck.problems(jar("dev/wakeline/shaded/A.class", classFile(52)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "org/apache/avro/Schema.class, 52, is outside dev.wakeline",
    "dev/wakelineother/A.class, 52, is outside dev.wakeline",
    "module-info.class, 52, is outside dev.wakeline",
    "META-INF/versions/9/com/other/A.class, 52, is outside dev.wakeline",
    "dev/wakeline/A.class, 53, needs a Java newer than 8",
    "META-INF/versions/17/dev/wakeline/A.class, 61, needs a Java newer than 8",
    "META-INF/services/com.fasterxml.jackson.core.JsonFactory, 0, offers the host a service"
  })
  void anUnfitEntryFailsTheBuildByName(String entry, int version, String problem)
      throws IOException {
    String[] args = {jar(entry, classFile(version)).toString()};

    assertThatIllegalStateException()
        .isThrownBy(() -> HookJarCheck.main(args))
        .withMessageContaining(entry + " " + problem);
  }

  @Test
  void aLargeJarFails() throws IOException {
    byte[] noise = new byte[(int) HookJarCheck.MAX_BYTES];
    new Random(1).nextBytes(noise);

    assertThat(HookJarCheck.problems(jar("dev/wakeline/noise", noise)))
        .singleElement()
        .asString()
        .contains("over the limit");
  }

  private Path jar(String entry, byte[] content) throws IOException {
    Path jar = folder.resolve("hook.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write(content);
    }
    return jar;
  }

  private static byte[] classFile(int majorVersion) {
    return ByteBuffer.allocate(8).putInt(0xCAFEBABE).putInt(majorVersion).array();
  }
}
