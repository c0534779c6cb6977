package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** The personal tokens that login has stored. Each is sent only to the URL that it is for. */
record Logins(Path folder) {
  static Logins ofThisUser() {
    Map<String, String> environment = System.getenv();
    String config = environment.getOrDefault("XDG_CONFIG_HOME", "");
    String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
    Path base = config.isEmpty() ? Path.of(home, ".config") : Path.of(config);
    return new Logins(base.resolve("wakeline"));
  }

  Optional<String> tokenFor(URI url) {
    return Optional.of(fileFor(url)).filter(Files::exists).map(LocalTokens::read);
  }

  void store(URI url, String token) {
    try {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      // A temporary file is made with mode 0600.
      Path draft = Files.writeString(Files.createTempFile(folder, "token", ".tmp"), token + "\n");
      Files.move(draft, fileFor(url), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new Failure("The token cannot be kept in " + folder + ": " + Failure.reason(e) + ".");
    }
  }

  void forget(URI url) {
    try {
      Files.deleteIfExists(fileFor(url));
    } catch (IOException e) {
      throw new Failure("Cannot delete " + fileFor(url) + ": " + Failure.reason(e) + ".");
    }
  }

  Path fileFor(URI url) {
    return folder.resolve(URLEncoder.encode(url.toString(), UTF_8) + ".token");
  }
}
