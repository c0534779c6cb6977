package dev.wakeline.emitter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a token. No message quotes the file's content. */
public final class TokenFile {
  private static final int MAX_BYTES = 8 << 10;

  private TokenFile() {}

  public static String read(Path file) throws IOException {
    String name = Settings.TOKEN_FILE + " (" + file + ")";
    if (!Files.notExists(file) && !Files.isReadable(file)) {
      throw new IOException(
          name
              + " cannot be read by "
              + System.getProperty("user.name")
              + "; give that user access");
    }
    if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
      throw new IOException(name + " is missing, or is no token file; copy the collector's there");
    }
    String token = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "").trim();
    if (!token.matches("[!-~]+")) {
      throw new IOException(name + " must hold one token on one line");
    }
    return token;
  }
}
